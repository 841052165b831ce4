// A part's record (ui/render/PartRecord.h), from the instance table. The matrix exists only within MAIN, and Qt does not
// look for its other keywords in a macro.
#define PART_MATRIX(part) INSTANCE_MODEL_MATRIX

vec4 partColor(float part)
{
    return INSTANCE_COLOR;
}

vec4 partLook(float part)
{
    return INSTANCE_DATA;
}
