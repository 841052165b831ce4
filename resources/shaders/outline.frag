#version 440

// Draws a contour around the mask. Each of its texels holds an outline's colour, and its width as a share of the widest allowed.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Settings {
    mat4 qt_Matrix;
    float qt_Opacity;
    float widest; // Of those in the mask, in logical pixels.
    vec2 size;    // In logical pixels.
};
layout(binding = 1) uniform sampler2D mask;

const float widestAllowed = 16.0;

vec4 maskAt(vec2 offset)
{
    vec2 place = vec2(qt_TexCoord0.x, 1.0 - qt_TexCoord0.y) + offset / size;
    ivec2 texels = textureSize(mask, 0);
    return texelFetch(mask, clamp(ivec2(place * vec2(texels)), ivec2(0), texels - 1), 0);
}

void main()
{
    color = vec4(0.0);
    if (maskAt(vec2(0.0)).a > 0.0)
        return;
    // Rings at most two pixels apart, so that a thin part is not stepped over.
    float rings = ceil(widest / 2.0);
    for (float ring = 1.0; ring <= rings; ++ring) {
        float radius = widest * ring / rings;
        for (int spoke = 0; spoke < 12; ++spoke) {
            float angle = radians(30.0 * float(spoke));
            vec4 found = maskAt(radius * vec2(cos(angle), sin(angle)));
            if (found.a > 0.0 && found.a * widestAllowed + (ring == 1.0 ? 1.1 : 0.1) >= radius)
                color = vec4(found.rgb, 1.0);
        }
    }
}
