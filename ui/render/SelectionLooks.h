#pragma once

#include "model/Workspace.h"
#include "ui/render/PartRecord.h"

#include <QQuick3DTextureData>

namespace scriber {

/// The selection as the shaders read it: a flag for each part, and one texel for each face of the few parts that have a
/// selected face. So selecting costs the same whatever the mesh, and needs no second mesh.
class SelectionLooks {
public:
    SelectionLooks();

    /// Returns the slots whose look may have changed.
    std::vector<InstanceId> follow(const Workspace& workspace);

    [[nodiscard]] PartLook lookOf(InstanceId slot) const;
    [[nodiscard]] QQuick3DTextureData* faceStates() { return &texture_; }

private:
    void upload(QByteArray states);

    std::vector<InstanceId> selected_; ///< Sorted.
    std::unordered_map<InstanceId, int> faceStates_;
    QQuick3DTextureData texture_;
};

} // namespace scriber
