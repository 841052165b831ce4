#include "model/workspace/EdgePicking.h"

#include "model/shape/Edges.h"
#include "picking/BoxGauge.h"
#include "picking/Shadow.h"

namespace scriber {
namespace {

constexpr double samePlaceWithin = 0.01; ///< In pixels.

/// Where one line comes nearest to the pixel.
struct Sighting {
    PixelFrame::Nearest nearest;
    Vec3 from; ///< The line's ends, in its part's frame.
    Vec3 to;
    std::uint32_t part; ///< Among those that the search has entered.
    InstanceId slot;
    std::uint32_t number;
    bool isTurnedAway = false;

    [[nodiscard]] Vec3 at(double share) const { return from + share * (to - from); }
};

/// A flat face under the pixel. What lies behind it cannot show nearer to the pixel than its rim is, and so is put off
/// until the search has come to that rim and found it covered.
struct FlatCover {
    Plane behind; ///< Measured from the eye.
    InstanceId slot;
    std::uint32_t face;
};

/// Gives the lines round a pixel, nearest first. It always opens the box that may hold the nearest, in whichever part
/// that is, so a caller that stops early leaves the rest untouched.
class NearestLines {
public:
    NearestLines(const Scene& scene, Element::Kind kind, const Sight& sight, DevicePixel pixel, double radius,
                 HiddenBy hiddenBy)
        : scene_(scene),
          sight_(sight),
          eye_(sight.camera.pose().eye),
          pixel_(pixel),
          kind_(kind),
          takesCovered_(hiddenBy == HiddenBy::Nothing),
          radius_(radius),
          limit_(BoxGauge::keyOf(radius) | BoxGauge::laneBits),
          pixelSize_(sight.camera.heightAt(1) / sight.camera.size().height),
          fromEye_(sight.camera, pixel),
          worldGauge_(fromEye_, sight.index.hierarchy().origin - eye_)
    {
        store_.queue.assign(1, noEntry);
        store_.putOff.clear();
        store_.opened.clear();
        store_.parts.clear();
        store_.sightings.clear();
        open(sight.index.hierarchy().nodes[0], BvhNode::none);
    }

    void narrowTo(double radius)
    {
        radius_ = std::min(radius_, radius);
        limit_ = BoxGauge::keyOf(radius_) | BoxGauge::laneBits;
    }

    std::optional<Sighting> next()
    {
        for (Entry entry = dequeue(); entry >> indexBits <= limit_; entry = dequeue()) {
            const auto key = Key(entry >> indexBits);
            const auto index = std::uint32_t(entry) & ~(isSighting | wasPutOff);
            const bool isLane = (entry & isSighting) == 0;
            if (isLane && (entry & wasPutOff) == 0)
                enqueueLaneAfter(index, key);
            if (cover_ && (isLane ? isBehindCover(store_.opened[index], key & BoxGauge::laneBits)
                                  : isBehindCover(store_.sightings[index])))
                store_.putOff.push_back(entry | wasPutOff);
            else if (isLane)
                takeLane(store_.opened[index], key & BoxGauge::laneBits);
            else if (store_.sightings[index].nearest.pixels <= radius_)
                return store_.sightings[index];
        }
        return std::nullopt;
    }

    /// If it does not, the rest of its line comes up again.
    [[nodiscard]] bool shows(const Sighting& found)
    {
        if (!found.isTurnedAway) {
            const EdgeGraph& graph = store_.parts[found.part].wireframe->graph;
            prefetch(kind_ == Element::Edge ? graph.edges()[found.number].name : graph.vertices()[found.number].name);
            if (!isCovered(pointOf(found), found.nearest.depth))
                return true;
            sightRestOf(found);
        }
        // Where one line is covered, many more are likely to be. The cover is sought at the first such line, since it
        // must be lifted as soon as any line of its own rim turns out to be covered.
        if (kind_ == Element::Edge && !sight_.section && !std::exchange(hasSoughtCover_, true))
            cover_ = findCover(found.nearest.depth);
        if (cover_ && cover_->slot == found.slot &&
            std::ranges::count(scene_.parts()[found.slot].body->edges()[found.number].faces, cover_->face) > 0) {
            cover_.reset();
            for (const Entry entry : store_.putOff)
                enqueue(Key(entry >> indexBits), std::uint32_t(entry));
        }
        return false;
    }

    [[nodiscard]] Pick pickOf(const Sighting& found) const
    {
        const ScenePart& part = scene_.parts()[found.slot];
        const Vec3 point = sight_.index.placementOf(found.slot) * found.at(found.nearest.share);
        return {{part.object, elementAt(*part.body, kind_, found.number), part.instance},
                {found.slot, 0, found.nearest.depth, point, -sight_.camera.forward()}};
    }

private:
    using Key = BoxGauge::Key;
    /// A key, above the index of an opened node or of a sighting. A node has one for its nearest untried lane.
    using Entry = std::uint64_t;
    static constexpr unsigned indexBits = 32;
    static constexpr Entry noEntry = ~Entry(0);
    static constexpr std::uint32_t isSighting = 1U << 31U;
    static constexpr std::uint32_t wasPutOff = 1U << 30U;

    struct Part {
        PixelFrame frame;
        BoxGauge gauge;
        const LineSet* lines;
        const Wireframe* wireframe;
        InstanceId slot;
        Vec3 eye;           ///< In the part's frame; for an orthographic view, the way toward it.
        bool isSeenFromOut; ///< Whether the eye is sure to be outside it.
    };
    struct Opened {
        BoxGauge::Keys keys;
        const BvhNode* node;
        std::uint32_t part; ///< `none` in the hierarchy of parts.
    };
    /// It keeps its room from pick to pick, so that a pick allocates nothing.
    struct Store {
        /// `noEntry`, and then the farthest first. What is new is mostly near, so little moves.
        std::vector<Entry> queue;
        std::vector<Entry> putOff; ///< What lies behind the cover.
        std::vector<Opened> opened;
        std::vector<Part> parts;
        std::vector<Sighting> sightings;
    };

    static Store& threadsStore()
    {
        thread_local Store store;
        return store;
    }

    [[nodiscard]] bool isOpaque(InstanceId slot) const { return scene_.parts()[slot].opacity == 1; }

    /// A line that lies in a face still shows, so a face must stand a pixel before it to cover it.
    [[nodiscard]] double slackAt(double depth) const
    {
        return pixelSize_ * (sight_.camera.isOrthographic() ? 1 : depth);
    }

    void enqueue(Key key, std::uint32_t index)
    {
        if (key > limit_)
            return;
        // Keys that differ only in their lanes are as near as each other, and of those the latest goes first.
        const Entry asNear = Entry(key & ~BoxGauge::laneBits) << indexBits;
        std::vector<Entry>& queue = store_.queue;
        queue.emplace_back();
        auto place = queue.end() - 1;
        for (; place[-1] < asNear; --place)
            *place = place[-1];
        *place = Entry(key) << indexBits | index;
    }

    Entry dequeue()
    {
        const Entry nearest = store_.queue.back();
        if (nearest != noEntry)
            store_.queue.pop_back();
        return nearest;
    }

    void enqueueLaneAfter(std::uint32_t index, Key taken)
    {
        // Lesser keys wrap round, and so come last.
        Key least = ~Key(0) >> 1U;
        for (const Key key : store_.opened[index].keys)
            least = std::min(least, key - taken - 1);
        if (const Key key = taken + 1 + least; key <= limit_) {
            prefetchLane(store_.opened[index], key & BoxGauge::laneBits);
            enqueue(key, index);
        }
    }

    [[gnu::always_inline]] void prefetchLane(const Opened& opened, Key lane) const
    {
        const BvhNode& node = *opened.node;
        if (node.child[lane] == BvhNode::none)
            return;
        if (node.count[lane] == 0)
            prefetch(hierarchyOf(opened.part).nodes[node.child[lane]]);
        else if (opened.part == BvhNode::none)
            prefetch(scene_.parts()[node.child[lane]].body);
        else
            prefetch(store_.parts[opened.part].lines->leaf(node, lane).front());
    }

    void open(const BvhNode& node, std::uint32_t part)
    {
        prefetch(node.child);
        Opened& opened = store_.opened.emplace_back(Opened{{}, &node, part});
        const Key least = (part == BvhNode::none ? worldGauge_ : store_.parts[part].gauge).measure(node, opened.keys);
        enqueue(least, store_.opened.size() - 1);
    }

    void takeLane(const Opened& opened, Key lane)
    {
        const BvhNode& node = *opened.node;
        const std::uint32_t part = opened.part;
        if (node.child[lane] == BvhNode::none)
            return;
        if (node.count[lane] == 0)
            open(hierarchyOf(part).nodes[node.child[lane]], part);
        else if (part == BvhNode::none)
            enterPart(node.child[lane]);
        else
            for (const LineSet::Line& line : store_.parts[part].lines->leaf(node, lane))
                sightLine(part, line);
    }

    [[nodiscard]] const Bvh& hierarchyOf(std::uint32_t part) const
    {
        return part == BvhNode::none ? sight_.index.hierarchy() : store_.parts[part].lines->hierarchy();
    }

    [[nodiscard]] Vec3 fromEye(InstanceId slot, const Vec3& point) const
    {
        const Transform& placement = sight_.index.placementOf(slot);
        return placement.linear() * point + (placement.translation() - eye_);
    }

    [[nodiscard]] Vec3 pointOf(const Sighting& found) const
    {
        return fromEye(found.slot, found.at(found.nearest.share));
    }

    void enterPart(InstanceId slot)
    {
        const Eigen::Matrix3d& toMesh = sight_.index.toMeshOf(slot);
        const Transform& placement = sight_.index.placementOf(slot);
        prefetch(toMesh);
        prefetch(placement);
        const Body& body = *scene_.parts()[slot].body;
        const LineSet& lines = kind_ == Element::Edge ? body.wireframe().lines : body.wireframe().corners;
        if (lines.isEmpty())
            return;
        prefetch(lines.hierarchy().nodes[0]);
        const Vec3 shift = placement.translation();
        const PixelFrame frame = fromEye_.placed(placement.linear(), shift - eye_);
        const bool isParallel = sight_.camera.isOrthographic();
        const Vec3 eye = toMesh * ((isParallel ? sight_.camera.ray(pixel_).origin : eye_) - shift);
        store_.parts.push_back({frame,
                                {frame, lines.hierarchy().origin},
                                &lines,
                                &body.wireframe(),
                                slot,
                                isParallel ? Vec3(toMesh * -sight_.camera.forward()) : eye,
                                !takesCovered_ && isOpaque(slot) && !body.bounds().contains(eye)});
        open(lines.hierarchy().nodes[0], store_.parts.size() - 1);
    }

    void sightLine(std::uint32_t entered, const LineSet::Line& line)
    {
        const Part& part = store_.parts[entered];
        const Vec3 towardEye = sight_.camera.isOrthographic() ? part.eye : Vec3(part.eye - line.from);
        const bool isTurnedAway = part.isSeenFromOut && line.facesAwayFrom(towardEye.cast<float>());
        // A concave line can be turned away by one face while its other face is the cover. It must come up then, so
        // that `shows` lifts the cover.
        if (isTurnedAway && !line.isConcave)
            return;
        Vec3 from = line.from;
        Vec3 to = line.to;
        if (!sight_.section || cutBySection(part.slot, from, to))
            sight(entered, line.number, from, to, isTurnedAway);
    }

    void sight(std::uint32_t entered, std::uint32_t number, const Vec3& from, const Vec3& to, bool isTurnedAway = false)
    {
        const Part& part = store_.parts[entered];
        const auto nearest = part.frame.nearestOn(from, to);
        if (!nearest || nearest->pixels > radius_)
            return;
        store_.sightings.push_back({*nearest, from, to, entered, part.slot, number, isTurnedAway});
        enqueue(BoxGauge::keyOf(nearest->pixels), std::uint32_t(store_.sightings.size() - 1) | isSighting);
    }

    /// The point is measured from the eye.
    [[nodiscard]] bool isCovered(const Vec3& point, double depth)
    {
        const Vec3 way = sight_.camera.isOrthographic() ? Vec3(depth * sight_.camera.forward()) : point;
        const double distance = way.norm();
        const Ray ray{eye_ + (point - way), way / distance};
        if (shadow_ && shadow_->holds(point - slackAt(depth) * ray.direction))
            return true;
        const std::optional<Hit> face = opaqueFaceOn(ray, distance - slackAt(depth));
        // A section may have cut some of the triangle away.
        if (face && !sight_.section) {
            shadow_ = shadowOf(*face);
            caster_ = *face;
        }
        return face.has_value();
    }

    [[nodiscard]] std::optional<Hit> opaqueFaceOn(const Ray& ray, double reach) const
    {
        std::optional<Hit> face =
            sight_.section ? sight_.index.pick(ray, sight_.section) : sight_.index.anyHit(ray, reach);
        if (face && !isOpaque(face->instance)) {
            const std::vector<Hit> all = sight_.index.pickAll(ray, sight_.section);
            const auto opaque = std::ranges::find_if(all, [this](const Hit& hit) { return isOpaque(hit.instance); });
            face = opaque == all.end() ? std::nullopt : std::optional(*opaque);
        }
        return face && face->distance <= reach ? face : std::nullopt;
    }

    [[nodiscard]] Shadow shadowOf(const Hit& face) const
    {
        const TriangleMesh& mesh = sight_.index.meshOf(face.instance);
        const auto corner = [&](std::size_t index) {
            return fromEye(face.instance, mesh.vertices()[mesh.triangles()[face.triangle][index]]);
        };
        return {sight_.camera, {corner(0), corner(1), corner(2)}};
    }

    /// A line that is covered where it comes nearest may come out a little farther on. So what is left of it is tried
    /// again, less a pixel to each side, and less all that the same triangle covers.
    void sightRestOf(const Sighting& covered)
    {
        const Vec3 from = fromEye(covered.slot, covered.from);
        const Vec3 to = fromEye(covered.slot, covered.to);
        const double share = covered.nearest.share;
        const Vec3 way =
            sight_.camera.isOrthographic() ? sight_.camera.forward() : (from + share * (to - from)).normalized();
        const double pixel = slackAt(covered.nearest.depth) / (to - from).cross(way).norm();
        double low = share - pixel;
        double high = share + pixel;
        if (low <= 0 && high >= 1)
            return;
        if (const auto [first, last] = shadow_ ? shadow_->stretchOf(from, to) : std::pair(1.0, 0.0); first <= last) {
            low = std::min(low, first - pixel / 16);
            high = std::max(high, last + pixel / 16);
        }
        if (low > 0)
            sight(covered.part, covered.number, covered.from, covered.at(low));
        if (high < 1)
            sight(covered.part, covered.number, covered.at(high), covered.to);
    }

    /// Returns whether any of the line is left. One that lies in the section's plane is.
    [[nodiscard]] bool cutBySection(InstanceId slot, Vec3& from, Vec3& to) const
    {
        constexpr double inPlaneWithin = 1e-7;
        const Transform& placement = sight_.index.placementOf(slot);
        const double start = sight_.section->heightOf(placement * from) - inPlaneWithin;
        const double end = sight_.section->heightOf(placement * to) - inPlaneWithin;
        if ((start > 0) != (end > 0))
            (start > 0 ? from : to) = Vec3(from + start / (start - end) * (to - from));
        return start <= 0 || end <= 0;
    }

    [[nodiscard]] std::optional<FlatCover> findCover(double depth) const
    {
        const Ray ray = sight_.camera.ray(pixel_);
        // The triangle that covered a line at that depth is often under the pixel too, which saves a search.
        const bool isAtHand = shadow_ && shadow_->holds(ray.at(2 * depth) - eye_);
        const auto hit = isAtHand ? std::optional(caster_) : sight_.index.pick(ray);
        const Body* body = hit && isOpaque(hit->instance) ? scene_.parts()[hit->instance].body.get() : nullptr;
        if (!body || body->isMesh() || !body->wireframe().isScreen[hit->group])
            return std::nullopt;
        const Vec3 normal = sight_.index.toMeshOf(hit->instance).transpose() * body->mesh().areaVectorOf(hit->triangle);
        const Vec3 away = normal.normalized() * (normal.dot(ray.direction) > 0 ? 1 : -1);
        return FlatCover{{away, -away.dot(hit->point - eye_)}, hit->instance, hit->group};
    }

    [[nodiscard]] bool isBehindCover(const Sighting& found) const
    {
        // A line that runs through the cover comes out within its rim.
        const auto isBehind = [&](const Vec3& end) {
            return cover_->behind.heightOf(fromEye(found.slot, end)) > -1e-6;
        };
        return cover_->behind.heightOf(pointOf(found)) > slackAt(found.nearest.depth) && isBehind(found.from) &&
               isBehind(found.to);
    }

    [[nodiscard]] bool isBehindCover(const Opened& opened, Key lane) const
    {
        const FloatBox box = opened.node->box(lane);
        const std::uint32_t part = opened.part;
        const Vec3 middle = hierarchyOf(part).origin + box.center().cast<double>();
        const Vec3 half = box.sizes().cast<double>() / 2;
        const bool isOfParts = part == BvhNode::none;
        const Vec3 centre = isOfParts ? Vec3(middle - eye_) : fromEye(store_.parts[part].slot, middle);
        const auto reachAlong = [&](const Vec3& way) {
            return isOfParts ? way.cwiseAbs().dot(half)
                             : (sight_.index.placementOf(store_.parts[part].slot).linear().transpose() * way)
                                   .cwiseAbs()
                                   .dot(half);
        };
        const Vec3 forward = sight_.camera.forward();
        return cover_->behind.heightOf(centre) - reachAlong(cover_->behind.normal) >
               slackAt(forward.dot(centre) + reachAlong(forward));
    }

    const Scene& scene_;
    const Sight& sight_;
    Vec3 eye_;
    DevicePixel pixel_;
    Element::Kind kind_;
    bool takesCovered_;
    double radius_;
    Key limit_;        ///< The greatest that may lie within that.
    double pixelSize_; ///< In perspective, at a depth of 1.
    PixelFrame fromEye_;
    BoxGauge worldGauge_;
    std::optional<FlatCover> cover_;
    std::optional<Shadow> shadow_; ///< Of the triangle that last covered a line. It often covers the next.
    Hit caster_{};                 ///< On that triangle.
    bool hasSoughtCover_ = false;
    Store& store_ = threadsStore();
};

} // namespace

std::optional<Pick> pickNear(const Scene& scene, Element::Kind kind, const Sight& sight, DevicePixel pixel,
                             double radius, HiddenBy hiddenBy)
{
    const auto precedence = [&](const Sighting& each) {
        return std::tuple(each.nearest.depth, sight.index.rankOf(each.slot), each.number);
    };
    NearestLines lines(scene, kind, sight, pixel, radius, hiddenBy);
    std::optional<Sighting> best;
    while (const auto found = lines.next()) {
        const bool isRival = !best || (precedence(*found) < precedence(*best) &&
                                       (found->slot != best->slot || found->number != best->number));
        if (isRival && (hiddenBy == HiddenBy::Nothing || lines.shows(*found))) {
            best = found;
            lines.narrowTo(found->nearest.pixels + samePlaceWithin);
        }
    }
    return best ? std::optional(lines.pickOf(*best)) : std::nullopt;
}

std::vector<Pick> pickAllNear(const Scene& scene, Element::Kind kind, const Sight& sight, DevicePixel pixel,
                              double radius, std::size_t most)
{
    NearestLines lines(scene, kind, sight, pixel, radius, HiddenBy::Nothing);
    std::vector<Pick> picks;
    for (auto found = lines.next(); found && picks.size() < most; found = lines.next())
        if (Pick pick = lines.pickOf(*found); std::ranges::count(picks, pick.item, &Pick::item) == 0)
            picks.push_back(std::move(pick));
    return picks;
}

} // namespace scriber
