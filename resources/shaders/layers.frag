#version 440

// Lays the other layers on the scene. They have no depth of the scene to test against, so they and the scene write a tag of the
// part into alpha: where two tags agree, that part is the one on show.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Settings {
    mat4 qt_Matrix;
    float qt_Opacity;
    float shownTint;
    float coveredTint;
    float pulse;
    vec4 isUsed; // Of the four layers after the scene.
};
layout(binding = 1) uniform sampler2D scene;
layout(binding = 2) uniform sampler2D hover;
layout(binding = 3) uniform sampler2D covered;
layout(binding = 4) uniform sampler2D surfaces;
layout(binding = 5) uniform sampler2D strips;

// Whole texels, since a blend of two tags is neither. OpenGL keeps a layer upside down.
vec4 texelOf(sampler2D layer)
{
    ivec2 size = textureSize(layer, 0);
    return texelFetch(layer, min(ivec2(vec2(qt_TexCoord0.x, 1.0 - qt_TexCoord0.y) * vec2(size)), size - 1), 0);
}

vec3 tinted(vec3 below, float tagBelow, vec4 layer, float whereShown, float whereCovered)
{
    bool isShown = layer.a == 1.0 || abs(layer.a - tagBelow) < 0.002;
    return mix(below, layer.rgb, layer.a == 0.0 ? 0.0 : isShown ? whereShown : whereCovered);
}

void main()
{
    vec4 base = texelOf(scene);
    vec3 shown = tinted(base.rgb, base.a, texelOf(covered) * isUsed.y, 0.0, 0.2);
    vec4 surface = texelOf(surfaces) * isUsed.z;
    shown = mix(shown, surface.rgb, surface.a * pulse);
    shown = tinted(shown, base.a, texelOf(hover) * isUsed.x, shownTint, coveredTint);
    vec4 strip = texelOf(strips) * isUsed.w;
    color = vec4(shown * (1.0 - strip.a) + strip.rgb, 1.0);
}
