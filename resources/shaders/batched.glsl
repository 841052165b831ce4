// A part's record (ui/render/PartRecord.h), from its row of the batch's texture.
vec4 partTexel(float part, int column)
{
    return texelFetch(records, ivec2(column, int(part + 0.5)), 0);
}

#define PART_MATRIX(part) transpose(mat4(partTexel(part, 0), partTexel(part, 1), partTexel(part, 2), vec4(0, 0, 0, 1)))

vec4 partColor(float part)
{
    return partTexel(part, 3);
}

vec4 partLook(float part)
{
    return partTexel(part, 4);
}
