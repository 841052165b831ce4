// A shader that can discard is slower even where it does not, so a section has shaders of its own.
#define CUTS
