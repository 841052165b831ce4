#include "ui/render/DrawCall.h"

namespace scriber {

DrawCall::DrawCall(bool isBatch) : isBatch_(isBatch)
{
    texture_.setFormat(QQuick3DTextureData::RGBA32F);
    const PartRecord hidden{};
    setRecords({&hidden, 1});
}

void DrawCall::show(std::shared_ptr<DrawGeometry> geometry, std::span<const PartRecord> records)
{
    if (records.empty())
        geometry.reset();
    else
        setRecords(records);
    // The old geometry must outlive the models' hold on it.
    if (const auto earlier = std::exchange(geometry_, std::move(geometry)); earlier != geometry_)
        emit changed();
}

void DrawCall::setRecords(std::span<const PartRecord> records)
{
    const QByteArrayView bytes(reinterpret_cast<const char*>(records.data()), qsizetype(records.size_bytes()));
    if (bytes == shown_)
        return;
    shown_ = bytes.toByteArray();
    if (isBatch_) {
        texture_.setSize({int(sizeof(PartRecord) / sizeof(QVector4D)), int(records.size())});
        texture_.setTextureData(shown_);
    } else {
        table_.setRecords(shown_);
    }
}

} // namespace scriber
