#include "ui/panels/Ruler.h"

#include "ui/support/Format.h"
#include "ui/tools/DimensionMarks.h"

namespace scriber {
namespace {

FactSection sectionBetween(const Result<Dimensions>* reading, const DisplayUnit& unit)
{
    FactSection between{Text::tr("Between")};
    if (!reading || !*reading) {
        between.rows.emplace_back(Text::tr("Least distance"), reading ? reading->error() : Ruler::tr("Measuring…"));
        return between;
    }
    for (const Dimension& dimension : **reading)
        if (!dimension.isRepeat)
            between.rows.emplace_back(dimension.label, valueText(dimension, unit));
    return between;
}

} // namespace

Ruler::Ruler(Workspace& workspace, const View& view, const CurrentMode& mode, const Gauge& gauge)
    : workspace_(workspace), view_(view), mode_(mode), gauge_(gauge)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Ruler::addUp);
    connect(&workspace, &Workspace::documentChanged, this, &Ruler::forget);
    connect(&workspace.selection(), &Selection::changed, this, &Ruler::forget);
    connect(&workspace, &Workspace::presentationChanged, this, &Ruler::changed);
    connect(&mode, &CurrentMode::changed, this, [this] {
        forget();
        emit changed();
    });
    // Later, since the gauge hears of a change before the selection has dropped what is gone.
    connect(&gauge, &Gauge::changed, this, &Ruler::changed, Qt::QueuedConnection);
}

void Ruler::forget()
{
    *std::exchange(isWanted_, stillWanted()) = false;
    sums_.reset();
    // After a pause, so that a drag or a run of clicks asks the kernel once. Many items wait until their frame has been
    // drawn.
    const bool areMany = workspace_.selection().items().size() > SelectionSummary::mostAtOnce;
    timer_.start(std::chrono::milliseconds(areMany ? 300 : 60));
}

void Ruler::addUp()
{
    const auto& items = workspace_.selection().items();
    if (items.empty() || mode_.isToolOpen() || workspace_.isArriving() ||
        (items.size() == 1 && !items.front().isWhole()))
        return;
    sumUp(workspace_, workspace_.selection().list(), [this, isWanted = isWanted_](const Result<Sums>& sums) {
        if (!*isWanted)
            return;
        sums_ = sums;
        emit changed();
    });
}

const Result<Dimensions>* Ruler::reading() const
{
    return !mode_.isToolOpen() && gauge_.reading() ? &*gauge_.reading() : nullptr;
}

const Dimension* Ruler::wall() const
{
    // Reading the gauge also has it fetch what the fact sheet shows of an element.
    const bool isOneElement = gauge_.items().size() == 1 && !gauge_.items().front().isWhole();
    const Result<Dimensions>* sizes = isOneElement ? reading() : nullptr;
    return sizes && *sizes ? findFigure(**sizes, Figure::Thickness) : nullptr;
}

std::vector<FactSection> Ruler::sections() const
{
    const auto& items = workspace_.selection().items();
    std::vector<FactSection> sections;
    if (items.size() == 2)
        sections.push_back(sectionBetween(reading(), view_.unit()));
    if (items.size() > 1 || (items.size() == 1 && items.front().isWhole()))
        if (FactSection total = totals(); !total.rows.empty())
            sections.push_back(std::move(total));
    return sections;
}

FactSection Ruler::totals() const
{
    const auto& items = workspace_.selection().items();
    const Item& last = items.back();
    const Object& object = workspace_.document().object(last.object);
    const DisplayUnit unit = view_.unit();
    const Sums sums = sums_ && *sums_ ? **sums_ : Sums();
    // A lone part's volume and area are among its own facts.
    const bool isLonePart = items.size() == 1 && !object.isGroup() && (last.instance || !object.pattern);
    FactSection total{isLonePart ? "" : Text::tr("Total")};
    const auto add = [&](const QString& label, const QString& value) {
        const QString waiting = workspace_.isArriving() ? tr("Still opening…") : tr("Measuring…");
        total.rows.emplace_back(label, !sums_ ? waiting : *sums_ ? value : tr("Not measured"));
    };
    // Until the sums have come, the last item stands for all, since there may be 100,000.
    if (sums.length || last.isEdge())
        add(Text::tr("Length"), unit.length(sums.length.value_or(0)));
    if (!isLonePart && (sums.area || !last.isEdgeOrVertex()))
        add(Text::tr("Area"), unit.area(sums.area.value_or(0)));
    if (!sums.volume && !last.isWhole())
        return total;
    if (!isLonePart)
        add(Text::tr("Volume"), unit.volume(sums.volume.value_or(0)));
    add(Text::tr("Centre of mass"), sums.centreOfMass ? unit.point(*sums.centreOfMass) : QStringLiteral("–"));
    add(Text::tr("Mass"), sums.mass ? formatMass(*sums.mass) : tr("Needs a material"));
    return total;
}

Marks Ruler::marks() const
{
    const Result<Dimensions>* all = gauge_.items().size() == 2 ? reading() : nullptr;
    if (!all || !*all || workspace_.presentation().clip)
        return {};
    Marks marks;
    const auto draw = [&](const Dimension& dimension) {
        drawDimension(marks, view_, dimension, wordingOf(dimension, view_.unit()));
    };
    const Dimension& chosen = *gauge_.chosen();
    draw(chosen);
    // Until the user chooses another, the leading figure has an angle beside it, where there is one.
    const Dimension* angle = findFigure(**all, Figure::Angle);
    if (&chosen == &(*all)->front() && angle && angle != &chosen && angle->value > 0)
        draw(*angle);
    return marks;
}

} // namespace scriber
