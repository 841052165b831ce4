#include "ui/tools/Gauge.h"

namespace scriber {

Gauge::Gauge(Workspace& workspace, std::chrono::milliseconds pause) : workspace_(workspace)
{
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &Gauge::measure);
    connect(&workspace, &Workspace::documentChanged, this, [this](const Document&, const SceneChange& change) {
        if (isTouchedBy(change))
            forget();
    });
    connect(&workspace, &Workspace::arrivalChanged, this, &Gauge::forget);
}

void Gauge::aim(const std::vector<Item>& items, const std::optional<Vec3>& spot)
{
    if (items == items_ && spot == spot_)
        return;
    items_ = items;
    spot_ = spot;
    chosen_.reset();
    forget();
}

void Gauge::aimAtPin(Pin pin, const std::vector<Item>& items)
{
    pin.name.clear(); // Renaming it does not outdate its reading.
    if (std::exchange(pin_, pin) != pin)
        forget();
    aim(items);
}

const std::optional<Result<Dimensions>>& Gauge::reading() const
{
    if (!items_.empty() && !std::exchange(isAsked_, true))
        pause_.start();
    return reading_;
}

const Dimension* Gauge::chosen() const
{
    if (!reading() || !*reading_)
        return nullptr;
    const Dimension* found = chosen_ ? findFigure(**reading_, *chosen_) : nullptr;
    return found ? found : &(*reading_)->front();
}

void Gauge::chooseNext()
{
    const Dimension* present = chosen();
    if (!present)
        return;
    const Dimensions& all = **reading_;
    const auto next = std::find_if(all.begin() + (present - all.data()) + 1, all.end(),
                                   [](const Dimension& each) { return !each.isRepeat; });
    chosen_ = next == all.end() ? all.front().figure : next->figure;
    emit changed();
}

bool Gauge::isTouchedBy(const SceneChange& change) const
{
    const Scene& scene = workspace_.scene();
    return !change.empty() && std::ranges::any_of(items_, [&](const Item& item) {
        // A group, a whole pattern and what is gone have no one slot to look for.
        const std::optional<InstanceId> slot = scene.slotOf(item);
        return !slot || scene.parts()[*slot].instance != item.instance || std::ranges::binary_search(change, *slot);
    });
}

void Gauge::forget()
{
    *std::exchange(isWanted_, stillWanted()) = false;
    pause_.stop();
    isAsked_ = false;
    reading_.reset();
    emit changed();
}

void Gauge::measure()
{
    if (!std::ranges::all_of(items_, [this](const Item& item) { return workspace_.document().has(item); }))
        return;
    const auto take = [this, isWanted = isWanted_](const Result<Dimensions>& dimensions) {
        if (!*isWanted)
            return;
        reading_ = dimensions;
        emit changed();
    };
    const auto takeOne = [take](const Result<Dimension>& one) {
        take(one.map([](const Dimension& dimension) { return Dimensions{dimension}; }));
    };
    if (workspace_.isArriving() && std::ranges::any_of(items_, &Item::isWhole))
        take(failure(tr("Still opening…")));
    else if (pin_)
        readPin(workspace_, *pin_, takeOne, isWanted_);
    else
        findDimensions(workspace_, items_, spot_, take, isWanted_);
}

} // namespace scriber
