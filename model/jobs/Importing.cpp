#include "model/jobs/Importing.h"

#include "model/jobs/BuildingOrder.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <atomic>
#include <mutex>
#include <ranges>

namespace scriber {
namespace {

/// Starting a worker takes as long as building a few dozen kilobytes does.
std::size_t workersWorthStarting(double bytes, std::size_t most)
{
    return std::min(most, 1 + std::size_t(bytes / 32'000));
}

/// Fills orders, and keeps what they gave from one survey to the next.
class OrderBook {
public:
    OrderBook(Kernel& kernel, Crew& crew, const ImportManner& manner) : kernel_(kernel), crew_(crew), manner_(manner) {}

    /// Builds those of the survey's orders that are new. Returns what the kernel found in them.
    std::vector<StepFinding> fill(const AssemblyData& survey, std::vector<PartOrder> orders, bool isAwaited)
    {
        std::erase_if(orders, [this](const PartOrder& order) { return !kept_.try_emplace(order.key()).second; });
        isAwaited_ = isAwaited;
        totalBytes_ = 0;
        share_ = 0;
        for (const PartOrder& order : orders)
            totalBytes_ += double(survey.excerpts[order.excerpt].size());
        const std::size_t workers = workersWorthStarting(totalBytes_, std::min(manner_.workers, orders.size()));
        orders = inBuildingOrder(survey, std::move(orders), workers);

        std::vector<Mishap> mishaps;
        crew_.resize(workers);
        crew_.shareOut(orders.size(), [&](Kernel& kernel, std::size_t index) {
            const PartRequest request{orders[index], survey.excerpts[orders[index].excerpt]};
            const QDeadlineTimer deadline(deadlineFor(request));
            if (Result<BuiltPart> part = build(kernel, request)) {
                keep(request.order, std::move(*part));
            } else {
                const std::scoped_lock lock(mutex_);
                mishaps.push_back({request, part.error(), deadline.hasExpired()});
            }
        });
        crew_.resize(1);
        for (const Mishap& mishap : mishaps)
            settle(mishap);
        return std::exchange(findings_, {});
    }

    /// Puts what an order gave in its place.
    void deliver(const PartOrder& order, const std::vector<std::uint32_t>& products, Imported& imported) const
    {
        const Kept& kept = kept_.at(order.key());
        imported.bodies[order.body] = kept.body;
        for (const std::uint32_t product : products)
            imported.assembly.products[product].solids = kept.solids;
        for (const Warning& warning : kept.warnings)
            imported.assembly.warnings.push_back({order.preface + warning.text, products, warning.faces});
    }

private:
    struct Kept {
        BodyPtr body;
        std::vector<NamedSolid> solids;
        std::vector<Warning> warnings;
    };

    struct Mishap {
        PartRequest request;
        QString cause;
        bool hasHung = false;
    };

    [[nodiscard]] std::chrono::seconds deadlineFor(const PartRequest& request) const
    {
        return manner_.patience * (1 + request.excerpt.size() / 2'000'000);
    }

    /// A crash may have come from an earlier part, or from the memory that all workers took together, so the order
    /// gets a fresh worker and the machine to itself. If it still fails, only the items that fail alone are given up.
    void settle(const Mishap& mishap)
    {
        const PartOrder& order = mishap.request.order;
        kernel_.stop();
        if (Result<BuiltPart> part = mishap.hasHung ? failure(mishap.cause) : build(kernel_, mishap.request)) {
            keep(order, std::move(*part));
            return;
        }
        std::map<StepId, PartOrder::Piece> pieces;
        for (const PartOrder::Piece& piece : order.pieces)
            pieces.try_emplace(piece.item, piece);
        std::vector<StepId> culprits;
        for (const auto& [item, piece] : pieces) {
            const PartRequest alone{{.pieces = {piece}}, mishap.request.excerpt, true};
            if (pieces.size() == 1 || !kernel_.call(alone, deadlineFor(alone)))
                culprits.push_back(item);
        }
        if (culprits.empty())
            std::ranges::copy(std::views::keys(pieces), std::back_inserter(culprits));
        for (const StepId item : culprits)
            findings_.push_back(
                {.source = order.source, .record = item, .kind = StepFinding::Stopped, .cause = mishap.cause});
    }

    Result<BuiltPart> build(Kernel& kernel, const PartRequest& request)
    {
        const Kernel::Observer ofJob = kernel.observer();
        const auto restore = qScopeGuard([&] { kernel.setObserver(ofJob); });
        double done = 0;
        const auto advance = [&, weight = double(request.excerpt.size()) / totalBytes_](const Progress& own) {
            const double share = share_ += weight * (own.fraction - std::exchange(done, own.fraction));
            ofJob.onProgress({Text::tr("Building parts"), std::min(share, 1.0)});
        };
        kernel.setObserver({advance, ofJob.isCancelled, ofJob.tell});
        Result<BuiltPart> part = kernel.call(request, deadlineFor(request));
        advance({.fraction = 1});
        return part;
    }

    void keep(PartOrder order, BuiltPart part)
    {
        const Kept kept{std::make_shared<const Body>(std::move(part.body)), part.solids, part.warnings};
        if (isAwaited_)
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
    // A few workers start during the survey, which then shows how many are needed.
    constexpr std::size_t fewWorkers = 4;
    Crew crew(kernel,
              workersWorthStarting(double(QFileInfo(request.path).size()), std::min(manner.workers, fewWorkers)));
    if (const FormatInfo* named = formatNamedBy(request.path); named && named->format == Format::Step)
        crew.muster();
    OrderBook book(kernel, crew, manner);

    // A survey orders only what the last could not foresee, so a few are enough unless the file changes.
    constexpr int mostSurveys = 8;
    for (int number = 0; number < mostSurveys; ++number) {
        Result<AssemblyData> survey = kernel.call(request);
        if (!survey)
            return failure(survey.error());
        request.piped = std::exchange(survey->piped, {});
        const std::vector<PartOrder> orders = std::exchange(survey->orders, {});
        std::vector<BodyData> bodies = std::exchange(survey->bodies, {});
        Imported imported{*survey};
        imported.assembly.excerpts.clear();
        for (const BodyData& body : bodies)
            survey->bodies.push_back({{.bounds = body.shape.bounds}});
        imported.bodies = bodiesFrom(std::move(bodies));
        const bool isAwaited = number == 0 && !orders.empty() && manner.onOutline;
        if (isAwaited)
            manner.onOutline(imported);

        const std::vector<StepFinding> findings = book.fill(*survey, orders, isAwaited);
        if (kernel.isCancelled())
            return failure(cancelledMessage());
        if (findings.empty()) {
            const std::vector<std::vector<std::uint32_t>> products = survey->productsOfBodies();
            for (const PartOrder& order : orders)
                book.deliver(order, products[order.body], imported);
            return unlessEmpty(std::move(imported));
        }
        std::ranges::copy(findings, std::back_inserter(request.findings));
    }
    return failure(Text::tr("It keeps changing while it is read."));
}

} // namespace scriber
