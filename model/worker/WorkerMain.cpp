// scriber-kernel: answers the requests of Protocol.h, read from stdin, on stdout.

#include "model/base/Limits.h"
#include "model/base/TimeShares.h"
#include "model/formats/step/StepBuilding.h"
#include "model/jobs/BuildingInTime.h"
#include "model/occt/Distance.h"
#include "model/occt/FacetStore.h"
#include "model/occt/Measurement.h"
#include "model/occt/NamedEdges.h"
#include "model/occt/Occt.h"
#include "model/occt/Overlap.h"
#include "model/occt/Recognition.h"
#include "model/occt/RoundAxis.h"
#include "model/occt/Thickness.h"
#include "model/occt/Versions.h"
#include "model/worker/Exchange.h"
#include "model/worker/FeatureBuilding.h"
#include "model/worker/Joining.h"
#include "model/worker/Tracing.h"

#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <OSD.hxx>
#include <Standard_OutOfMemory.hxx>

#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>

#include <clocale>
#include <fstream>
#include <unistd.h>

namespace scriber {
namespace {

class Outbox {
public:
    /// Takes stdout for itself, and points what libraries print at stderr.
    Outbox() : pipe_(fdopen(dup(STDOUT_FILENO), "wb")) { dup2(STDERR_FILENO, STDOUT_FILENO); }

    void send(const Reply& reply)
    {
        const QByteArray frame = encodeFrame(reply);
        const std::scoped_lock lock(mutex_);
        if (std::fwrite(frame.constData(), frame.size(), 1, pipe_) != 1 || std::fflush(pipe_) != 0)
            std::_Exit(EXIT_FAILURE);
    }

    /// Passes on only steps that a progress bar can show.
    ReportProgress reporter()
    {
        return [this, last = std::make_shared<std::atomic<int>>(-1)](const Progress& progress) {
            const int step = int(progress.fraction * 200);
            if (last->exchange(step) != step)
                send(progress);
        };
    }

private:
    std::FILE* pipe_;
    std::mutex mutex_;
};

/// Reads on a thread of its own, so that it sees the pipe close, and ends the process, even while the kernel hangs.
/// That is why no worker outlives Scriber, however Scriber ends.
class Inbox {
public:
    Inbox()
    {
        std::thread([this] { listen(); }).detach();
    }

    Request take()
    {
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, [this] { return request_.has_value(); });
        return *std::exchange(request_, std::nullopt);
    }

private:
    [[noreturn]] void listen()
    {
        for (FrameLength length = 0; std::fread(&length, sizeof length, 1, stdin) == 1;) {
            QByteArray message(qsizetype(length), Qt::Uninitialized);
            auto request = std::fread(message.data(), length, 1, stdin) == 1 ? decodeRequest(message) : std::nullopt;
            if (!request)
                break;
            const std::scoped_lock lock(mutex_);
            request_ = std::move(request);
            arrived_.notify_one();
        }
        std::_Exit(EXIT_SUCCESS);
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::optional<Request> request_;
};

struct Handler {
    Outbox& outbox;

    template <class Answer>
    void send(Result<Answer> result) const
    {
        if (result)
            outbox.send(std::move(*result));
        else
            outbox.send(Refusal{result.error()});
    }

    void operator()(const FeatureRequest& request) const
    {
        const TimeShares shares(allowanceFor(request), request.spentWays, [this](const QJsonObject& spentWays) {
            outbox.send(FeatureOutcome{.spentWays = spentWays});
            std::_Exit(EXIT_SUCCESS);
        });
        const FeatureOutcome outcome = buildFeature(request);
        outbox.send(outcome);
        // The next feature will need a new part's facets. This comes after the answer, so that nobody waits for it.
        if (outcome.body && request.input.brep.isEmpty())
            FacetStore::remember(*outcome.body, facesOf(fromBrep(outcome.body->shape.brep)));
    }

    void operator()(const PartRequest& request) const
    {
        StepShapes shapes;
        send(buildPart(request, shapes, outbox.reporter()));
    }

    void operator()(const ImportRequest& request) const { send(importFile(request, outbox.reporter())); }
    void operator()(const DxfRequest& request) const { send(importDxf(request)); }
    void operator()(const JoinedRequest& request) const { outbox.send(buildJoined(request)); }
    void operator()(const SiteRequest& request) const { send(findSite(request)); }
    void operator()(const TraceRequest& request) const { outbox.send(tracesOf(request)); }
    void operator()(const PiecesRequest& request) const { outbox.send(facesOfPieces(request)); }
    void operator()(const ExportRequest& request) const { send(exportedFileOf(request)); }
    void operator()(const AnatomyRequest& request) const
    {
        std::vector<Anatomy> all(request.breps.size());
        std::ranges::transform(request.breps, all.begin(), recognise, fromBrep);
        outbox.send(std::move(all));
    }
    void operator()(const RoundnessRequest& request) const { outbox.send(roundnessOf(fromBrep(request.brep))); }
    void operator()(const EdgesRequest& request) const
    {
        outbox.send(NamedEdges(NamedShape{fromBrep(request.brep)}).measureAll());
    }
    void operator()(const GapRequest& request) const { send(gapBetween(request.one, request.other, request.within)); }
    void operator()(const ThicknessRequest& request) const
    {
        send(thicknessAt(request.brep, request.face, request.spot));
    }
    void operator()(const OverlapRequest& request) const { send(overlapOf(request.one, request.other)); }
    void operator()(const MeasureRequest& request) const { outbox.send(measure(fromBrep(request.brep))); }
    void operator()(const BoundRequest& request) const
    {
        outbox.send(exactBox(fromBrep(request.brep), request.turn, request.outer));
    }
    void operator()(const ValidateRequest& request) const { outbox.send(isValid(fromBrep(request.brep))); }
};

void answer(const Request& request, Outbox& outbox)
{
    const auto refuse = [&](const char* cause) {
        outbox.send(Refusal{Text::tr("The geometry kernel failed (%1).").arg(QString::fromUtf8(cause).trimmed())});
    };
    try {
        std::visit(Handler{outbox}, request);
    } catch (const Standard_OutOfMemory&) {
        outbox.send(Refusal{outOfMemoryMessage()});
    } catch (const Standard_Failure& error) {
        refuse(causeOf(error));
    } catch (const std::bad_alloc&) {
        outbox.send(Refusal{outOfMemoryMessage()});
    } catch (const std::exception& error) {
        refuse(error.what());
    }
}

} // namespace
} // namespace scriber

int main(int argc, char** argv)
{
    if (isatty(STDIN_FILENO)) {
        std::fputs("scriber-kernel is Scriber's worker process. Scriber starts it by itself.\n", stderr);
        return 2;
    }
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_ALL, "C"); // Qt has just taken the user's, in which OpenCASCADE might read "1.5" as 1.
    scriber::installTranslations();

    // When memory runs out, Linux is to end this process and not the one that holds the user's work.
    std::ofstream("/proc/self/oom_score_adj") << 1000;

    // With this, OpenCASCADE steps over a damaged entity that would crash it, and reads the rest of the file.
    constexpr bool trapsFloatingPoint = false;
    OSD::SetSignal(trapsFloatingPoint);
    Message::DefaultMessenger()->ChangePrinters().Clear();
    scriber::Outbox outbox;
    scriber::Inbox inbox;
    for (;;)
        scriber::answer(inbox.take(), outbox);
}
