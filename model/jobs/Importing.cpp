#include "model/jobs/Importing.h"

#include "model/jobs/BuildingOrder.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <atomic>
#include <mutex>

namespace scriber {
namespace {

/// Fills orders, and keeps what they gave from one survey to the next.
class OrderBook {
public:
    OrderBook(Kernel& kernel, Crew& crew, const ImportManner& manner) : kernel_(kernel), crew_(crew), manner_(manner) {}

    /// Builds those of the survey's orders that are new. Returns what the kernel found in them.
    std::vector<StepFinding> fill(const AssemblyData& survey, std::vector<PartOrder> orders, bool isAwaited)
    {
        std::erase_if(orders, [this](const PartOrder& order) { return kept_.contains(order.key()); });
        orders = inBuildingOrder(survey, std::move(orders), manner_.workers);
        isAwaited_ = isAwaited;
        totalBytes_ = 0;
        share_ = 0;
        for (const PartOrder& order : orders)
            totalBytes_ += double(order.excerpt.size());

        std::vector<PartOrder> again;
        crew_.shareOut(orders.size(), [&](Kernel& kernel, std::size_t index) {
            PartRequest request{std::move(orders[index])};
            const QDeadlineTimer deadline(deadlineFor(request.order));
            Result<BuiltPart> part = build(kernel, request);
            if (part || deadline.hasExpired()) {
                keep(request.order, std::move(part));
            } else {
                const std::scoped_lock lock(mutex_);
                again.push_back(std::move(request.order));
            }
        });
        // The cause may have lain in an earlier part, or in the memory that all workers took together.
        for (const PartOrder& order : again) {
            kernel_.stop();
            keep(order, build(kernel_, {order}));
        }
        return std::exchange(findings_, {});
    }

    /// Puts what an order gave in its place.
    void deliver(const PartOrder::Key& key, std::uint32_t body, const std::vector<std::uint32_t>& products,
                 Imported& imported) const
    {
        const Kept& kept = kept_.at(key);
        imported.bodies[body] = kept.body;
        for (const std::uint32_t product : products)
            imported.assembly.products[product].solids = kept.solids;
        for (const Warning& warning : kept.warnings)
            imported.assembly.warnings.push_back({warning.text, products, warning.faces});
    }

private:
    struct Kept {
        BodyPtr body;
        std::vector<NamedSolid> solids;
        std::vector<Warning> warnings;
    };

    [[nodiscard]] std::chrono::seconds deadlineFor(const PartOrder& order) const
    {
        return manner_.patience * (1 + order.excerpt.size() / 2'000'000);
    }

    Result<BuiltPart> build(Kernel& kernel, const PartRequest& request)
    {
        const Kernel::Observer ofJob = kernel.observer();
        const auto restore = qScopeGuard([&] { kernel.setObserver(ofJob); });
        double done = 0;
        const auto advance = [&, weight = double(request.order.excerpt.size()) / totalBytes_](const Progress& own) {
            const double share = share_ += weight * (own.fraction - std::exchange(done, own.fraction));
            ofJob.onProgress({Text::tr("Building parts"), std::min(share, 1.0)});
        };
        kernel.setObserver({advance, ofJob.isCancelled, ofJob.tell});
        Result<BuiltPart> part = kernel.call(request, deadlineFor(request.order));
        advance({.fraction = 1});
        return part;
    }

    void keep(PartOrder order, Result<BuiltPart> outcome)
    {
        BuiltPart part;
        if (outcome)
            part = std::move(*outcome);
        else
            for (const PartOrder::Piece& piece : order.pieces)
                part.findings.push_back({.source = order.source,
                                         .record = piece.item,
                                         .kind = StepFinding::Stopped,
                                         .cause = outcome.error()});
        const Kept kept{std::make_shared<const Body>(std::move(part.body)), part.solids, part.warnings};
        if (isAwaited_ && outcome)
            manner_.onBody(order.body, kept.body);

        const std::scoped_lock lock(mutex_);
        kept_[order.key()] = kept;
        // The next survey will order the same body without the pieces that gave nothing.
        for (const StepFinding& finding : part.findings)
            if (finding.kind == StepFinding::OtherYield && finding.yield == Yield::Nothing)
                std::erase_if(order.pieces, [&](const PartOrder::Piece& each) { return each.item == finding.record; });
        kept_[order.key()] = kept;
        std::ranges::move(part.findings, std::back_inserter(findings_));
    }

    Kernel& kernel_;
    Crew& crew_;
    const ImportManner& manner_;
    bool isAwaited_ = false;
    double totalBytes_ = 0;
    std::atomic<double> share_ = 0;
    std::mutex mutex_;
    std::map<PartOrder::Key, Kept> kept_;
    std::vector<StepFinding> findings_;
};

/// Starting a worker takes as long as building a few dozen kilobytes does.
std::size_t workersFor(const QString& path, std::size_t most)
{
    return std::min(most, 1 + std::size_t(QFileInfo(path).size()) / 32'000);
}

Result<Imported> unlessEmpty(Imported imported)
{
    const std::vector<Warning>& warnings = imported.assembly.warnings;
    const auto shows = [](const BodyPtr& body) { return !body->mesh().vertices().empty(); };
    if (!imported.assembly.roots.empty() && std::ranges::any_of(imported.bodies, shows))
        return imported;
    return failure(warnings.empty() ? Text::tr("It holds no geometry.")
                                    : Text::tr("Nothing in it can be shown. ") + warnings.front().text);
}

} // namespace

Result<Imported> importThrough(Kernel& kernel, ImportRequest request, const ImportManner& manner)
{
    // Only ending a worker gives back all the memory that a reader took.
    const auto end = qScopeGuard([&kernel] { kernel.stop(); });
    Crew crew(kernel, workersFor(request.path, manner.workers));
    if (const FormatInfo* named = formatNamedBy(request.path); named && named->format == Format::Step)
        crew.muster();
    OrderBook book(kernel, crew, manner);

    // Each survey orders only what the one before could not foresee, so a few are enough for a file that stays as it
    // is.
    constexpr int mostSurveys = 8;
    for (int number = 0; number < mostSurveys; ++number) {
        Result<AssemblyData> survey = kernel.call(request);
        if (!survey)
            return failure(survey.error());
        request.piped = std::exchange(survey->piped, {});
        std::vector<PartOrder> orders = std::exchange(survey->orders, {});
        std::vector<std::pair<PartOrder::Key, std::uint32_t>> places;
        places.reserve(orders.size());
        for (const PartOrder& order : orders)
            places.emplace_back(order.key(), order.body);

        std::vector<BodyData> bodies = std::move(survey->bodies);
        survey->bodies.clear();
        for (const BodyData& body : bodies)
            survey->bodies.push_back({{.bounds = body.shape.bounds}});
        Imported imported{*survey, bodiesFrom(std::move(bodies))};
        imported.assembly.bodies.clear();
        const bool isAwaited = number == 0 && !orders.empty() && manner.onOutline;
        if (isAwaited)
            manner.onOutline(imported);

        const std::vector<StepFinding> findings = book.fill(*survey, std::move(orders), isAwaited);
        if (kernel.isCancelled())
            return failure(cancelledMessage());
        if (findings.empty()) {
            const std::vector<std::vector<std::uint32_t>> products = survey->productsOfBodies();
            for (const auto& [key, body] : places)
                book.deliver(key, body, products[body], imported);
            return unlessEmpty(std::move(imported));
        }
        std::ranges::copy(findings, std::back_inserter(request.findings));
    }
    return failure(Text::tr("It keeps changing while it is read."));
}

} // namespace scriber
