#pragma once

#include "model/formats/DxfRequest.h"
#include "model/formats/FileRequests.h"
#include "model/shape/EdgeFacts.h"
#include "model/shape/Guide.h"
#include "model/shape/KernelShapes.h"
#include "model/shape/OuterFaces.h"
#include "model/shape/Reference.h"
#include "model/shape/Roundness.h"
#include "model/shape/Site.h"

#include <QJsonObject>

#include <variant>

namespace scriber {

// What Scriber asks of its worker. Each request is a pure function from bytes to bytes, and names its answer and the
// time after which the worker counts as hung.

/// A feature that cannot be built is an answer, and not a failed call.
struct FeatureOutcome {
    std::optional<BodyData> body;
    QString message;
    std::vector<Reference> references;            ///< Filled in: the subject's, and then the picks'.
    std::optional<std::uint32_t> faultyReference; ///< Then `message` says what became of its element.
    std::optional<Transform> frame;
    std::vector<Vec2> spots;
    QJsonObject offer;
    /// If it has any, this is no answer: a method has overrun, and the worker must be replaced. See TimeShares.h.
    QJsonObject spentWays;
    QStringList slowWays; ///< Beside a body, from `buildInTime`: the ways that a rebuild is to pass over.
    std::vector<Vec3> faultPlaces;

    static FeatureOutcome of(Result<BodyData> made)
    {
        return made ? FeatureOutcome{std::move(*made)} : FeatureOutcome{.message = made.error()};
    }
};

struct FeatureRequest {
    using Answer = FeatureOutcome;
    static constexpr Deadline deadline = std::chrono::seconds(120);

    struct PlacedOperand {
        QString role;
        KernelInput shape;
        Transform placement = Transform::Identity();
    };
    /// An element that a field names.
    struct Pick {
        int number = 0;
        Reference reference;
        std::optional<KernelInput> shape; ///< Nothing if it is of the input.
        Transform placement = Transform::Identity();
    };
    /// A sketch or a plane that a field names, in the part's frame.
    struct Basis {
        int number = 0;
        Guide guide;
    };
    /// A feature that is to be copied, as it was built.
    struct Maker {
        QString kind;
        QString tag;
        QJsonObject values;
        Transform frame = Transform::Identity();
        bool isOutdated = false; ///< Faces have been moved since.
        std::vector<Vec2> spots;
        std::optional<Pick> limit;           ///< The face that it goes up to, or for "next" all of its input.
        std::vector<FeatureRequest> request; ///< For a kind that has `shapes`: the one that built it.
    };

    QString kind;
    QString tag;
    QJsonObject values;
    KernelInput input; ///< Empty for a first feature.
    Box3 inputBounds;
    std::vector<Reference> references;
    std::vector<PlacedOperand> operands;
    std::vector<Maker> makersOfFaces; ///< The oldest first.
    std::vector<Pick> picks;
    std::vector<Basis> bases;
    QJsonObject spentWays;   ///< From the last worker that was asked.
    double patience = 1;     ///< Multiplies each method's share of the time.
    double seconds = qInf(); ///< By the clock, for all methods together.
};

struct JoinedOutcome {
    /// For the first steps of the request, or for none. They have no bodies. One that left no face has failed.
    std::vector<FeatureOutcome> steps;
    std::optional<BodyData> body; ///< After those.
    std::size_t tried = 0;        ///< How many seemed fit to be joined.
};

/// Holes, pads and pockets that follow one another.
struct JoinedRequest {
    using Answer = JoinedOutcome;
    static constexpr Deadline deadline = std::chrono::seconds(120);
    KernelInput input;
    std::vector<FeatureRequest> steps; ///< They have no inputs of their own.
};

struct SiteRequest {
    using Answer = Site;
    static constexpr Deadline deadline = std::chrono::seconds(60);
    KernelInput input;
    Reference face; ///< Or an edge.
};

/// What a face or an edge gives a sketch or a plane.
struct Trace {
    Reference reference; ///< Filled in.
    QString loss;        ///< What became of its element, if it gives nothing.
    /// On a flat face, at the foot of its part's origin. On a straight edge, with Z along it.
    Transform frame = Transform::Identity();
    figure::Entity entity; ///< A projection, or the diagonal of a flat face's extent.
};

struct TraceRequest {
    using Answer = std::vector<Trace>;
    static constexpr Deadline deadline = std::chrono::seconds(120);

    struct Source {
        std::uint32_t shape = 0;
        Reference reference;
        Transform placement = Transform::Identity();
    };
    std::vector<KernelInput> shapes;
    std::vector<Source> sources;
    std::optional<Transform> plane; ///< That edges are projected onto. Without it, each gives its frame.
};

struct PiecesRequest {
    using Answer = QStringList;
    static constexpr Deadline deadline = std::chrono::seconds(60);
    KernelInput input;
};

struct MeasureRequest {
    using Answer = BodyFacts;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    QByteArray brep;
};

struct BoundRequest {
    using Answer = Box3;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    QByteArray brep;
    Eigen::Matrix3d turn = Eigen::Matrix3d::Identity();
    OuterFaces outer;
};

struct ValidateRequest {
    using Answer = bool;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    QByteArray brep;
};

/// It takes several bodies, since a small one is examined in less time than a request takes.
struct AnatomyRequest {
    using Answer = std::vector<Anatomy>;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    std::vector<QByteArray> breps;
};

struct EdgesRequest {
    using Answer = std::vector<EdgeFacts>;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    QByteArray brep;
};

struct GapRequest {
    using Answer = Gap;
    static constexpr Deadline deadline = std::chrono::seconds(120);
    std::vector<PlacedShape> one;
    std::vector<PlacedShape> other;
    std::optional<double> within; ///< Saves time. A wider gap is then given as infinite.
};

struct ThicknessRequest {
    using Answer = Gap;
    static constexpr Deadline deadline = std::chrono::seconds(30);
    QByteArray brep;
    std::uint32_t face = 0;
    Vec3 spot = Vec3::Zero();
};

struct OverlapRequest {
    using Answer = Overlap;
    static constexpr Deadline deadline = std::chrono::seconds(60);
    PlacedShape one;
    PlacedShape other;
};

struct RoundnessRequest {
    using Answer = std::optional<Roundness>;
    static constexpr Deadline deadline = std::chrono::seconds(20);
    QByteArray brep;
};

struct Refusal {
    QString sentence;
};

using Request =
    std::variant<ImportRequest, PartRequest, FeatureRequest, SiteRequest, PiecesRequest, ExportRequest, MeasureRequest,
                 BoundRequest, ValidateRequest, AnatomyRequest, EdgesRequest, GapRequest, ThicknessRequest,
                 OverlapRequest, RoundnessRequest, TraceRequest, DxfRequest, JoinedRequest>;
/// Any number of `Progress` replies come before the one that ends a request.
using Reply = std::variant<Progress, Refusal, AssemblyData, BuiltPart, BodyFacts, Box3, bool, FeatureOutcome, Site,
                           QStringList, ExportedFile, std::vector<Anatomy>, std::vector<EdgeFacts>, Gap, Overlap,
                           std::optional<Roundness>, std::vector<Trace>, DxfContents, JoinedOutcome>;

/// On the pipe, each message follows its length in bytes.
using FrameLength = std::uint64_t;

QByteArray encodeFrame(const Request& request);
QByteArray encodeFrame(const Reply& reply);
/// These take a message without its length, and give nothing if it is damaged. A file that the worker reads might
/// corrupt it, so a reply's meshes are checked too.
std::optional<Request> decodeRequest(const QByteArray& message);
std::optional<Reply> decodeReply(const QByteArray& message);

} // namespace scriber
