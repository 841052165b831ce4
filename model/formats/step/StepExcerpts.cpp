#include "model/formats/step/StepExcerpts.h"

#include "model/base/Limits.h"
#include "model/formats/step/StepSpace.h"

#include <charconv>
#include <numbers>

namespace scriber {
namespace {

class RoughExtent {
public:
    explicit RoughExtent(const std::vector<StepValue>& records)
    {
        for (const StepValue& record : records) {
            if (record.type() == "EDGE_CURVE")
                addEdge(record.items());
            else if (record.type() == "VERTEX_LOOP")
                addPoint(record[1][1]);
        }
        if (box_.isEmpty())
            for (const StepValue& record : records)
                addPoint(record);
    }

    [[nodiscard]] const Box3& box() const { return box_; }

private:
    void add(const Vec3& place)
    {
        if (isWithinLimits(place))
            box_.extend(place);
    }

    void addPoint(const StepValue& point)
    {
        if (point.is("CARTESIAN_POINT"))
            add(coordinatesIn(point[1]));
    }

    void addEdge(const std::vector<StepValue>& edge)
    {
        if (edge.size() < 5)
            return;
        const Vec3 start = coordinatesIn(edge[1][1][1]);
        const Vec3 end = coordinatesIn(edge[2][1][1]);
        add(start);
        add(end);
        const StepValue curve = edge[3].isAnyOf({"SURFACE_CURVE", "SEAM_CURVE"}) ? edge[3][1] : edge[3];
        const bool isForward = edge[4].text() == ".T.";
        if (curve.isAnyOf({"CIRCLE", "ELLIPSE"}))
            addArc(curve.items(), isForward ? start : end, isForward ? end : start);
        else if (!curve.is("LINE"))
            for (const StepValue& point : curve.references())
                addPoint(point);
    }

    /// Adds the points at which it turns back along an axis.
    void addArc(const std::vector<StepValue>& conic, const Vec3& start, const Vec3& end)
    {
        const std::optional<Transform> frame = conic.size() >= 3 ? frameOf(conic[1], 1) : std::nullopt;
        if (!frame)
            return;
        constexpr double turn = 2 * std::numbers::pi;
        const Vec3 first = conic[2].number() * frame->linear().col(0);
        const Vec3 second = conic.back().number() * frame->linear().col(1);
        const auto angleOf = [&](const Vec3& place) {
            const Vec3 arm = place - frame->translation();
            return std::atan2(arm.dot(second) / second.squaredNorm(), arm.dot(first) / first.squaredNorm());
        };
        const double from = angleOf(start);
        const auto sweepTo = [&](double angle) { return std::fmod(angle - from + 2 * turn, turn); };
        const double sweep = start == end ? turn : sweepTo(angleOf(end));
        for (int axis = 0; axis < 3; ++axis)
            for (const double side : {0.0, turn / 2})
                if (const double angle = std::atan2(second[axis], first[axis]) + side; sweepTo(angle) <= sweep)
                    add(frame->translation() + std::cos(angle) * first + std::sin(angle) * second);
    }

    Box3 box_;
};

/// With its own list, OpenCASCADE would also build what the representation maps, and what other bodies hold.
QByteArray withOnlyItems(const StepValue& representation, const QByteArrayList& items)
{
    const QByteArrayView text = representation.text();
    const QByteArrayView list = representation[1].text();
    return QByteArray(text.begin(), list.begin() - text.begin()) + '(' + items.join(',') + ')' +
           QByteArray(list.end(), text.end() - list.end());
}

/// It shows `visit` each item, with the records that it leads to.
QByteArray excerptOfItems(const StepRecords& records, const PartOrder::ItemsByHolder& holders,
                          const std::function<void(StepId, const std::vector<StepValue>&)>& visit)
{
    std::vector<StepValue> needed;
    std::map<StepId, QByteArray> changes;
    for (const auto& [holder, items] : holders) {
        QByteArrayList references;
        for (const StepId item : items) {
            const std::vector<StepValue> closure = records.closureOf({records.find(item)});
            visit(item, closure);
            needed.insert(needed.end(), closure.begin(), closure.end());
            references.append('#' + QByteArray::number(item));
        }
        const StepValue representation = records.find(holder);
        if (const StepValue list = representation[1]; !list.text().startsWith('(') || list.id() != 0)
            continue;
        changes[holder] = withOnlyItems(representation, references);
        needed.push_back(representation);
        std::ranges::copy(records.closureOf({representation[2]}), std::back_inserter(needed));
    }
    putInFileOrder(needed);
    return excerptOf(needed, changes);
}

} // namespace

QByteArray excerptOf(const std::vector<StepValue>& records, const std::map<StepId, QByteArray>& changes)
{
    QByteArray text = "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
                      "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;\n";
    qsizetype size = 2 * text.size();
    for (const StepValue& record : records)
        size += (changes.contains(record.id()) ? changes.at(record.id()).size() : record.text().size()) + 12;
    text.reserve(size);
    for (const StepValue& record : records) {
        std::array<char, 24> label{'#'};
        char* end = std::to_chars(&label[1], &label.back(), record.id()).ptr;
        *end++ = '=';
        const auto changed = changes.find(record.id());
        text.append(QByteArrayView(label.data(), end))
            .append(changed == changes.end() ? record.text() : QByteArrayView(changed->second))
            .append(QByteArrayView(";\n"));
    }
    return text.append("ENDSEC;\nEND-ISO-10303-21;\n");
}

QByteArray excerptFor(const StepRecords& records, const PartOrder& order)
{
    return excerptOfItems(records, order.itemsByHolder(), [](StepId, const std::vector<StepValue>&) {});
}

void prepareOrders(const StepRecords& records, AssemblyData& assembly)
{
    std::map<PartOrder::ItemsByHolder, std::uint32_t> excerpts;
    QHash<StepId, Box3> extents;
    QHash<StepId, double> units; // By representation.
    const auto measure = [&extents](StepId item, const std::vector<StepValue>& closure) {
        if (!extents.contains(item))
            extents[item] = RoughExtent(closure).box();
    };
    for (PartOrder& order : assembly.orders) {
        const auto [known, isNew] = excerpts.try_emplace(order.itemsByHolder(), assembly.excerpts.size());
        if (isNew)
            assembly.excerpts.push_back(excerptOfItems(records, known->first, measure));
        order.excerpt = known->second;

        Box3 whole;
        for (const PartOrder::Piece& piece : order.pieces) {
            if (!units.contains(piece.representation))
                units[piece.representation] = millimetresPerUnitIn(records.find(piece.representation)[2]);
            if (const Box3& extent = extents[piece.item]; !extent.isEmpty())
                whole.extend(placedBox(extent, piece.placement * Eigen::Scaling(units[piece.representation])));
        }
        assembly.bodies.push_back(
            {{.bounds = isWithinLimits(whole.min()) && isWithinLimits(whole.max()) ? whole : Box3()}});
    }
}

} // namespace scriber
