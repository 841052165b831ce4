#include "ui/render/CallPool.h"

namespace scriber {

void CallPool::begin()
{
    idle_.clear();
    for (const auto& call : calls_)
        idle_.push_back(call.get());
}

void CallPool::add(bool isBatch, const std::shared_ptr<DrawGeometry>& geometry, std::span<const PartRecord> records)
{
    if (records.empty())
        return;
    if (const auto idle = std::ranges::find(idle_, isBatch, &DrawCall::isBatch); idle != idle_.end()) {
        (*idle)->show(geometry, records);
        idle_.erase(idle);
        return;
    }
    DrawCall& call = *calls_.emplace_back(std::make_unique<DrawCall>(isBatch));
    call.show(geometry, records);
    list_.append({QVariant::fromValue(&call)});
}

void CallPool::end()
{
    for (DrawCall* call : idle_)
        call->hide();
}

} // namespace scriber
