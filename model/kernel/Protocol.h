#pragma once

#include "model/Assembly.h"
#include "model/OuterFaces.h"

#include <chrono>
#include <variant>

namespace scriber {

// What Scriber asks of its worker. Each request is a pure function from bytes to bytes, and names its answer and the
// time after which the worker counts as hung.

using Deadline = std::optional<std::chrono::seconds>;

struct BuildRequest {
    using Answer = BodyData;
    static constexpr Deadline deadline = std::chrono::seconds(60);
    QString kind;
    QJsonObject params;
};

struct ScaleRequest {
    using Answer = BodyData;
    static constexpr Deadline deadline = std::chrono::seconds(300);
    QByteArray brep;
    std::vector<Face> faces;
    Vec3 centre = Vec3::Zero();
    Vec3 factors = Vec3::Ones();
};

/// A large file may rightly take any time, so only Cancel ends it.
struct ImportRequest {
    using Answer = AssemblyData;
    static constexpr Deadline deadline = std::nullopt;
    QString path;
};

struct SampleRequest {
    using Answer = AssemblyData;
    static constexpr Deadline deadline = std::chrono::seconds(300);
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

struct Progress {
    QString stage;
    double fraction = 0; ///< Of the whole job.
};

struct Refusal {
    QString sentence;
};

using Request = std::variant<BuildRequest, ScaleRequest, ImportRequest, SampleRequest, MeasureRequest, BoundRequest,
                             ValidateRequest>;
/// Any number of `Progress` replies come before the one that ends a request.
using Reply = std::variant<Progress, Refusal, BodyData, AssemblyData, BodyFacts, Box3, bool>;

/// On the pipe, each message follows its length in bytes.
using FrameLength = std::uint64_t;

QByteArray encodeFrame(const Request& request);
QByteArray encodeFrame(const Reply& reply);
/// These take a message without its length, and give nothing if it is damaged.
std::optional<Request> decodeRequest(const QByteArray& message);
std::optional<Reply> decodeReply(const QByteArray& message);

} // namespace scriber
