#include "model/features/Healing.h"

namespace scriber {

Operation removeFacesOperation()
{
    return {.kind = "removeFaces",
            .label = "Remove Faces",
            .shortcut = "X",
            .wanted = "the faces of holes, fillets or bosses",
            .misfit =
                "The neighbours of these faces do not close the gap. Select all faces of the hole, fillet or boss.",
            .build = withoutFaces};
}

} // namespace scriber
