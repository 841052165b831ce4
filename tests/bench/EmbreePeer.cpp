#include "tests/bench/EmbreePeer.h"

#include <map>

namespace scriber::bench {
namespace {

void handOver(RTCGeometry geometry, RTCScene scene)
{
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

} // namespace

EmbreeTracer::EmbreeTracer(const Scene& scene)
{
    std::map<const Body*, ScenePtr> shared;
    for (const InstanceId slot : scene.visibleSlots()) {
        const ScenePart& part = scene.parts()[slot];
        if (!part.pickable || part.body->mesh().triangles().empty())
            continue;
        if (!shared.contains(part.body.get()))
            shared.emplace(part.body.get(), sceneOf(part.body->mesh()));
        RTCGeometry instance = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(instance, shared.at(part.body.get()).get());
        const Eigen::Matrix<float, 3, 4> placement = part.shown().matrix().cast<float>();
        rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, placement.data());
        handOver(instance, world_.get());
    }
    rtcCommitScene(world_.get());
}

EmbreeTracer::ScenePtr EmbreeTracer::newScene() const
{
    ScenePtr scene(rtcNewScene(device_.get()), rtcReleaseScene);
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneBuildQuality(scene.get(), RTC_BUILD_QUALITY_HIGH);
    return scene;
}

EmbreeTracer::ScenePtr EmbreeTracer::sceneOf(const TriangleMesh& mesh) const
{
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetGeometryBuildQuality(geometry, RTC_BUILD_QUALITY_HIGH);
    std::ranges::transform(
        mesh.vertices(),
        static_cast<Eigen::Vector3f*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                              sizeof(Eigen::Vector3f), mesh.vertices().size())),
        [](const Vec3& vertex) -> Eigen::Vector3f { return vertex.cast<float>(); });
    std::ranges::copy(mesh.triangles(), static_cast<Triangle*>(rtcSetNewGeometryBuffer(
                                            geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, sizeof(Triangle),
                                            mesh.triangles().size())));
    ScenePtr scene = newScene();
    handOver(geometry, scene.get());
    rtcCommitScene(scene.get());
    return scene;
}

std::optional<double> EmbreeTracer::pick(const Ray& ray) const
{
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{.ray = {.org_x = float(ray.origin.x()),
                            .org_y = float(ray.origin.y()),
                            .org_z = float(ray.origin.z()),
                            .dir_x = float(ray.direction.x()),
                            .dir_y = float(ray.direction.y()),
                            .dir_z = float(ray.direction.z()),
                            .tfar = std::numeric_limits<float>::infinity(),
                            .mask = ~0U},
                    .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(world_.get(), &context, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional<double>(query.ray.tfar);
}

} // namespace scriber::bench
