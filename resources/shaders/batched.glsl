// A part's record (ui/render/PartRecord.h), from its row of the batch's texture.
#define PART_TEXEL(part, column) texelFetch(records, ivec2(column, int(part + 0.5)), 0)
#define PART_MATRIX(part) transpose(mat4(PART_TEXEL(part, 0), PART_TEXEL(part, 1), PART_TEXEL(part, 2), vec4(0, 0, 0, 1)))
#define PART_COLOR(part) PART_TEXEL(part, 3)
#define PART_LOOK(part) PART_TEXEL(part, 4)
