#include "model/jobs/Protocol.h"

#include "model/base/ByteStreams.h"
#include "model/figure/Faults.h"

#include <QCborMap>
#include <QCborValue>

#include <cereal/archives/binary.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <cstring>

// Both ends are one build on one machine, so numbers travel as they lie in memory.
namespace cereal {

using namespace scriber;

template <class Archive>
constexpr bool isLoading = Archive::is_loading::value;

thread_local size_type messageSize = 0;

/// Runs once a count is read, and before room is made for that many.
void epilogue(BinaryInputArchive& /*archive*/, const SizeTag<size_type&>& tag)
{
    if (tag.size > messageSize)
        throw Exception("A count is more than the message can hold.");
}

void load(BinaryInputArchive& archive, bool& flag)
{
    std::uint8_t byte = 0;
    archive(byte);
    flag = byte != 0;
}

/// For containers whose elements are nothing but numbers.
template <class Archive, class Container>
void block(Archive& archive, Container& elements)
{
    size_type count = elements.size();
    archive(make_size_tag(count));
    elements.resize(count);
    archive(binary_data(static_cast<void*>(elements.data()), count * sizeof(typename Container::value_type)));
}

/// cereal's own uses `emplace`, which Clang refuses for a nested struct with default values.
template <class Archive, class Value>
void serialize(Archive& archive, std::optional<Value>& optional)
{
    bool isThere = optional.has_value();
    archive(isThere);
    if (!isThere)
        return;
    if constexpr (isLoading<Archive>) {
        Value value;
        archive(value);
        optional = std::move(value);
    } else {
        archive(*optional);
    }
}

template <class Archive>
void serialize(Archive& archive, QByteArray& bytes)
{
    block(archive, bytes);
}

template <class Archive>
void serialize(Archive& archive, QString& text)
{
    block(archive, text);
}

template <class Archive>
void serialize(Archive& archive, QStringList& texts)
{
    size_type count = texts.size();
    archive(make_size_tag(count));
    texts.resize(qsizetype(count));
    for (QString& text : texts)
        archive(text);
}

template <class Archive>
void serialize(Archive& archive, QJsonObject& object)
{
    QByteArray bytes = QCborValue::fromJsonValue(object).toCbor();
    archive(bytes);
    if constexpr (isLoading<Archive>)
        object = QCborValue::fromCbor(bytes).toMap().toJsonObject();
}

template <class Archive, int rows, int columns>
void serialize(Archive& archive, Eigen::Matrix<double, rows, columns>& matrix)
{
    archive(binary_data(matrix.data(), sizeof(double) * rows * columns));
}

template <class Archive>
void serialize(Archive& archive, Box3& box)
{
    archive(box.min(), box.max());
}

template <class Archive>
void serialize(Archive& archive, Transform& transform)
{
    archive(transform.matrix());
}

template <class Archive, class Kind>
void serialize(Archive& archive, Id<Kind>& id)
{
    static_assert(std::is_trivially_copyable_v<Id<Kind>>);
    archive(binary_data(&id, sizeof id));
}

// One line for each type, for both directions. The binding fails to compile if a member is left out.
#define SCRIBER_FIELDS(Type, ...)                                                                                      \
    template <class Archive>                                                                                           \
    void serialize(Archive& archive, std::type_identity_t<Type>& it)                                                   \
    {                                                                                                                  \
        auto& [__VA_ARGS__] = it;                                                                                      \
        archive(__VA_ARGS__);                                                                                          \
    }

SCRIBER_FIELDS(Color, rgb)
SCRIBER_FIELDS(Face, name, firstTriangle, color, aliases)
SCRIBER_FIELDS(FaceFacts, type, area, centroid, normal, axis, axisPoint, diameter)
SCRIBER_FIELDS(BodyFacts, volume, centroid, area, faces)
SCRIBER_FIELDS(Occurrence, product, placement, color, visible, opacity, name)
SCRIBER_FIELDS(NamedSolid, name, firstFace, faceCount)
SCRIBER_FIELDS(Product, name, body, children, isAssemblyGeometry, hasPmi, solids)
SCRIBER_FIELDS(Warning, text, products, faces)
SCRIBER_FIELDS(StepFinding, source, record, kind, yield, extent, cause)
SCRIBER_FIELDS(PartOrder::PaintedFace, face, color)
SCRIBER_FIELDS(PartOrder::Piece, item, representation, placement, expected, wantsExtent, name, color, faces)
SCRIBER_FIELDS(PartOrder, body, source, name, pieces, excerpt, preface)
SCRIBER_FIELDS(PartRequest, order, excerpt, isPartial)
SCRIBER_FIELDS(BuiltPart, body, solids, warnings, findings)
SCRIBER_FIELDS(AssemblyData, bodies, products, roots, unit, warnings, orders, excerpts, piped)
SCRIBER_FIELDS(OuterFaces, meshBox, faces, margin)
SCRIBER_FIELDS(ImportOptions, unit, encoding)
SCRIBER_FIELDS(ImportRequest, path, options, findings, piped)
SCRIBER_FIELDS(KernelInput, brep, faces)
SCRIBER_FIELDS(Element, kind, name)
SCRIBER_FIELDS(Reference, object, afterFeature, element, landmarks)
SCRIBER_FIELDS(Landmarks, point, neighbours, ownNeighbours, offCentre, fromTwin)
SCRIBER_FIELDS(FeatureOutcome, body, message, references, faultyReference, frame, spots, offer, spentWays, slowWays,
               faultPlaces)
SCRIBER_FIELDS(FeatureRequest::PlacedOperand, role, shape, placement)
SCRIBER_FIELDS(FeatureRequest::Pick, number, reference, shape, placement)
SCRIBER_FIELDS(figure::Entity, kind, points, radius, knots, weights, isConstruction, isProjected)
SCRIBER_FIELDS(figure::Ref, entity, point)
SCRIBER_FIELDS(figure::Constraint, kind, operands, value, isReference, side)
SCRIBER_FIELDS(figure::Figure, entities, constraints)
SCRIBER_FIELDS(DxfLayer, name, count, isShown)
SCRIBER_FIELDS(DxfContents, layers, unit, figure, warnings)
SCRIBER_FIELDS(DxfOptions, unit, encoding, layers)
SCRIBER_FIELDS(DxfRequest, path, options, isSurvey)
SCRIBER_FIELDS(Guide, frame, entities, names, isPlane, isAdrift)
SCRIBER_FIELDS(FeatureRequest::Basis, number, guide)
SCRIBER_FIELDS(FeatureRequest::Maker, kind, tag, values, frame, isOutdated, spots, limit, request)
SCRIBER_FIELDS(FeatureRequest, kind, tag, values, input, inputBounds, references, operands, makersOfFaces, picks, bases,
               spentWays, patience, seconds)
SCRIBER_FIELDS(JoinedOutcome, steps, body, tried)
SCRIBER_FIELDS(JoinedRequest, input, steps)
SCRIBER_FIELDS(Site, frame, isPlanar, extent, circleCentres, corners)
SCRIBER_FIELDS(SiteRequest, input, face)
SCRIBER_FIELDS(Trace, reference, loss, frame, entity)
SCRIBER_FIELDS(TraceRequest::Source, shape, reference, placement)
SCRIBER_FIELDS(TraceRequest, shapes, sources, plane)
SCRIBER_FIELDS(PiecesRequest, input)
SCRIBER_FIELDS(ExportRequest, assembly, schema, fileName, format)
SCRIBER_FIELDS(ExportedFile, content, materials, warnings)
SCRIBER_FIELDS(MeasureRequest, brep)
SCRIBER_FIELDS(BoundRequest, brep, turn, outer)
SCRIBER_FIELDS(ValidateRequest, brep)
SCRIBER_FIELDS(Wall, faces, role, radius, isConcave, axis, middle, depth, isThrough)
SCRIBER_FIELDS(Adjacency, a, b, kind)
SCRIBER_FIELDS(Anatomy, walls, wallIndices, adjacencies)
SCRIBER_FIELDS(AnatomyRequest, breps)
SCRIBER_FIELDS(EdgeFacts, type, length, midpoint, start, end, isClosed, centre, axis, diameter, bend, faces, pieces)
SCRIBER_FIELDS(EdgesRequest, brep)
SCRIBER_FIELDS(PlacedShape, brep, face, placement, edges)
SCRIBER_FIELDS(Gap, distance, from, to)
SCRIBER_FIELDS(GapRequest, one, other, within)
SCRIBER_FIELDS(ThicknessRequest, brep, face, spot)
SCRIBER_FIELDS(Overlap, volume, shape)
SCRIBER_FIELDS(OverlapRequest, one, other)
SCRIBER_FIELDS(Roundness, point, axis, from, to)
SCRIBER_FIELDS(RoundnessRequest, brep)
SCRIBER_FIELDS(Progress, stage, fraction)
SCRIBER_FIELDS(Refusal, sentence)

template <class Archive>
void serialize(Archive& archive, BodyData& body)
{
    auto& [shape, vertices, triangles] = body;
    auto& [brep, faces, normals, segments, bounds, deflection, solids, color, guide] =
        shape; // The worker makes no guide.
    archive(brep, faces, bounds, deflection, solids, color);
    block(archive, normals);
    block(archive, segments);
    block(archive, vertices);
    block(archive, triangles);
}

} // namespace cereal

namespace scriber {
namespace {

template <class Message>
QByteArray encode(const Message& message)
{
    QByteArray frame(sizeof(FrameLength), '\0');
    ByteSink sink(frame);
    std::ostream stream(&sink);
    cereal::BinaryOutputArchive{stream}(message);
    const FrameLength length = frame.size() - sizeof(FrameLength);
    std::memcpy(frame.data(), &length, sizeof length);
    return frame;
}

template <class Message>
std::optional<Message> decode(const QByteArray& bytes)
{
    cereal::messageSize = bytes.size();
    ByteSource source(bytes);
    std::istream stream(&source);
    try {
        Message message;
        cereal::BinaryInputArchive{stream}(message);
        return message;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool isSoundReply(const Reply& reply)
{
    const auto isSoundIfAny = [](const std::optional<BodyData>& body) { return !body || isSound(*body); };
    if (const auto* assembly = std::get_if<AssemblyData>(&reply))
        return std::ranges::all_of(assembly->bodies, isSound) && assembly->check();
    if (const auto* part = std::get_if<BuiltPart>(&reply))
        return isSound(part->body);
    if (const auto* outcome = std::get_if<FeatureOutcome>(&reply))
        return isSoundIfAny(outcome->body);
    if (const auto* joined = std::get_if<JoinedOutcome>(&reply))
        return isSoundIfAny(joined->body);
    if (const auto* overlap = std::get_if<Overlap>(&reply))
        return isSoundIfAny(overlap->shape);
    if (const auto* contents = std::get_if<DxfContents>(&reply))
        return !figure::faultIn(contents->figure);
    return true;
}

} // namespace

QByteArray encodeFrame(const Request& request)
{
    return encode(request);
}

QByteArray encodeFrame(const Reply& reply)
{
    return encode(reply);
}

std::optional<Request> decodeRequest(const QByteArray& message)
{
    return decode<Request>(message);
}

std::optional<Reply> decodeReply(const QByteArray& message)
{
    std::optional<Reply> reply = decode<Reply>(message);
    return reply && isSoundReply(*reply) ? std::move(reply) : std::nullopt;
}

} // namespace scriber
