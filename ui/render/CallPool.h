#pragma once

#include "ui/RecordList.h"
#include "ui/render/DrawCall.h"

namespace scriber {

/// The draw calls of one layer, as a list with the role `call`. Between `begin` and `end`, all that it is to show is
/// added again; calls that show what they did before upload nothing.
class CallPool {
public:
    [[nodiscard]] RecordList* list() { return &list_; }
    [[nodiscard]] bool isEmpty() const { return idle_.size() == calls_.size(); }

    void begin();
    void add(bool isBatch, const std::shared_ptr<DrawGeometry>& geometry, std::span<const PartRecord> records);
    void end();

private:
    std::vector<std::unique_ptr<DrawCall>> calls_;
    std::vector<DrawCall*> idle_;
    RecordList list_{{"call"}};
};

} // namespace scriber
