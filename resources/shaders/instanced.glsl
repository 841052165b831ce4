// A part's record (ui/render/PartRecord.h), from the instance table.
#define PART_MATRIX(part) (INSTANCE_MODEL_MATRIX)
#define PART_COLOR(part) (INSTANCE_COLOR)
#define PART_LOOK(part) (INSTANCE_DATA)
