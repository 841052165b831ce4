#include "ui/render/Caps.h"

#include "picking/Cap.h"

namespace scriber {
namespace {

std::unique_ptr<Body> bodyOfCap(Cap cap)
{
    BodyData data{.vertices = std::move(cap.vertices), .triangles = std::move(cap.triangles)};
    data.shape.normals.assign(data.vertices.size(), cap.normal.cast<float>());
    data.shape.edges = std::move(cap.outline);
    for (const Vec3& vertex : data.vertices)
        data.shape.bounds.extend(vertex);
    return std::make_unique<Body>(std::move(data));
}

} // namespace

void Caps::follow(const Scene& scene, const std::optional<Section>& section)
{
    std::vector<Cut> cuts;
    for (InstanceId slot = 0; section && slot < scene.parts().size(); ++slot) {
        const ScenePart& part = scene.parts()[slot];
        if (!part.visible || part.opacity < 1 || part.body->bounds().isEmpty())
            continue;
        if (const auto [low, high] = section->heightsOf(part.shownBox()); low <= 0 && high > 0)
            cuts.push_back({slot, part.body, part.shown().matrix()});
    }
    if (section == section_ && cuts == cuts_)
        return;
    section_ = section;
    cuts_ = std::move(cuts);

    constexpr std::size_t mostInOne = 1024;
    batches_.clear();
    for (std::size_t first = 0; first < cuts_.size(); first += mostInOne) {
        Batch& batch = batches_.emplace_back();
        std::vector<std::unique_ptr<Body>> caps;
        std::vector<const Body*> bodies;
        for (const Cut& cut : std::span(cuts_).subspan(first, std::min(mostInOne, cuts_.size() - first))) {
            Cap cap = capOf(cut.body->mesh(), Transform(cut.placement), *section, cut.body->isClosed());
            if (cap.vertices.empty())
                continue;
            bodies.push_back(caps.emplace_back(bodyOfCap(std::move(cap))).get());
            batch.members.emplace_back(cut.slot, bodies.back()->bounds().center());
        }
        batch.geometry = std::make_shared<DrawGeometry>(bodies);
    }
}

void Caps::addTo(CallPool& pool, const Scene& scene, const SelectionLooks& looks, const Vec3& origin) const
{
    for (const Batch& batch : batches_) {
        std::vector<PartRecord> records;
        for (const auto& [slot, centre] : batch.members) {
            const ScenePart& part = scene.parts()[slot];
            records.push_back(recordOf(part, part.shown() * Eigen::Translation3d(centre), origin,
                                       {.edgeColor = looks.lookOf(slot).edgeColor}));
        }
        if (!records.empty())
            pool.add(true, batch.geometry, records);
    }
}

} // namespace scriber
