#include "model/files/Arrivals.h"

namespace scriber {

Arrivals::Arrivals(Workspace& workspace) : workspace_(workspace)
{
    sinceStart_.start();
    pause_.setSingleShot(true);
    QObject::connect(&pause_, &QTimer::timeout, &workspace, [this] { handOver(); });
}

void Arrivals::begin(Unfolded outline, const Origin& origin)
{
    definitions_ = std::move(outline.definitions);
    workspace_.beginArrival(std::move(outline.file.document), origin);
}

void Arrivals::take(std::uint32_t place, const BodyPtr& body)
{
    if (!isUnderWay())
        return;
    lot_.emplace_back(definitions_[place]).features.front().result = body;
    // In milliseconds. A small file is whole within the shortest, and so is drawn only once.
    constexpr int shortest = 30;
    constexpr int longest = 4000;
    if (!pause_.isActive())
        pause_.start(hasHandedOver_ ? std::clamp(int(sinceStart_.elapsed() / 2), 10 * shortest, longest) : shortest);
}

void Arrivals::handOver()
{
    hasHandedOver_ = true;
    if (isUnderWay())
        workspace_.takeArrived(std::exchange(lot_, {}));
}

void Arrivals::finish(const Document& whole)
{
    pause_.stop();
    definitions_.clear();
    workspace_.finishArrival(whole);
}

void Arrivals::abandon()
{
    pause_.stop();
    if (isUnderWay())
        workspace_.abandonArrival();
    definitions_.clear();
}

} // namespace scriber
