#version 440

// Lays the overlay on the scene. The overlay has no depth of the scene to test against, so both layers write a tag of the
// part into alpha: where the two tags agree, that part is the one on show.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Settings {
    mat4 qt_Matrix;
    float qt_Opacity;
    float shownTint;
    float coveredTint;
    float isUpsideDown;
};
layout(binding = 1) uniform sampler2D scene;
layout(binding = 2) uniform sampler2D overlay;

// Whole texels, since a blend of two tags is neither.
vec4 texelOf(sampler2D layer)
{
    vec2 place = vec2(qt_TexCoord0.x, mix(qt_TexCoord0.y, 1.0 - qt_TexCoord0.y, isUpsideDown));
    ivec2 size = textureSize(layer, 0);
    return texelFetch(layer, min(ivec2(place * vec2(size)), size - 1), 0);
}

void main()
{
    vec4 below = texelOf(scene);
    vec4 above = texelOf(overlay);
    float tint = above.a == 0.0 ? 0.0 : abs(above.a - below.a) < 0.002 ? shownTint : coveredTint;
    color = vec4(mix(below.rgb, above.rgb, tint), 1.0);
}
