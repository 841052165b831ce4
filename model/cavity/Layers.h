#pragma once

#include "model/cavity/SurfaceProbe.h"
#include "model/cavity/Underside.h"

#include <deque>

namespace scriber::cavity {

/// The curve under a smooth edge, where one layer runs on into another.
struct Joint {
    Track track;
    std::array<std::size_t, 2> layers{};
    std::array<bool, 2> isOnLeft{}; ///< Each layer, seen against the normal of its surface.
};

/// A rectangle of the surface that lies under one face. It reaches beyond the face, but counts only up to its joints.
struct Sheet {
    /// The curve under one of the face's edges.
    struct Border {
        const Track* track = nullptr;
        bool isOnLeft = true; ///< The sheet, seen against the normal of its layer's surface.
        bool isJoint = false;
    };

    std::size_t face = 0; ///< By its number in `facesOf`.
    SurfaceProbe probe;
    bool isReversed = false; ///< It looks the other way than its layer's surface.
    double depth = 0;        ///< Under the face.
    double margin = 0;
    Box3 box;
    std::vector<Track> net;      ///< Its sides, and some lines across it.
    std::vector<Border> borders; ///< Only if one of them is a joint.
};

/// A surface, with the sheets that lie on it.
struct Layer {
    SurfaceProbe probe;
    double depth = 0;
    double close = 0; ///< Points that are nearer to each other count as one.
    std::vector<Sheet> sheets;
    Box3 box;
    Vec2 start = Vec2::Zero();     ///< Where a closed surface is cut open, if possible beside the sheets.
    std::array<bool, 2> hasSeam{}; ///< That cut runs through a sheet.

    /// Whether a point is on one of its sheets.
    [[nodiscard]] bool reaches(const Vec3& point) const;
    /// Also, it is not beyond a joint.
    [[nodiscard]] bool owns(const Vec3& point) const;
    /// The parameters along a curve that crosses no seam. They do not jump, and are within a period from the start.
    [[nodiscard]] std::vector<Vec2> parametersAlong(const Track::Path& path, const std::vector<double>& places) const;

private:
    [[nodiscard]] bool isOn(const Sheet& sheet, const Vec3& point) const;
    [[nodiscard]] bool isBeyondJoint(const Sheet& sheet, const Vec3& point) const;
};

/// All the surfaces that may bound a cavity. A face whose surface would turn inside out has no sheet.
struct Layers {
    std::vector<Layer> all;
    std::deque<Joint> joints;

    /// The sheets reach beyond their faces by at least `reach` times the depth.
    Layers(const Faces& faces, const Underside& underside, double reach);
    Layers(const Layers&) = delete;
    Layers& operator=(const Layers&) = delete;

private:
    struct Seat {
        std::size_t layer = 0;
        std::size_t sheet = 0;
    };

    void addSheet(const Faces& faces, std::size_t face, const TopoDS_Face& rectangle, double margin,
                  const Underside& underside);
    void addJoints(const Faces& faces, const Underside& underside);
    [[nodiscard]] Sheet& sheetOf(const TopoDS_Face& face);

    ShapeMap<Seat> seats_;
    Faces firstRectangles_; ///< By layer.
    std::deque<Track> borders_;
};

} // namespace scriber::cavity
