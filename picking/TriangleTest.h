#pragma once

#include "picking/Geometry.h"

#include <algorithm>
#include <array>
#include <optional>

namespace scriber {

/// The watertight ray and triangle test of Woop, Benthin and Wald (2013), on both sides of the triangle.
///
/// Corners are sheared so that the ray becomes the Z axis. Which side of an edge the ray passes then depends only on
/// the two ends of that edge. Both triangles that share the edge compute it alike, so no ray slips between them.
class TriangleTest {
public:
    explicit TriangleTest(const Ray& ray)
    {
        const Vec3 sizes = ray.direction.cwiseAbs();
        along_ = sizes.z() > std::max(sizes.x(), sizes.y()) ? 2 : int(sizes.y() > sizes.x());
        acrossX_ = (along_ + 1) % 3;
        acrossY_ = (along_ + 2) % 3;
        origin_ = {ray.origin[acrossX_], ray.origin[acrossY_], ray.origin[along_]};
        scale_ = 1 / ray.direction[along_];
        shearX_ = ray.direction[acrossX_] * scale_;
        shearY_ = ray.direction[acrossY_] * scale_;
    }

    /// How the ray passes a triangle. `Number` is `double`, or an array of them for several triangles at once. Both
    /// give the very same bits.
    template <class Number>
    struct Passage {
        std::array<Number, 3> weights;
        std::array<Number, 3> depths;
    };

    /// `coordinate(corner, axis)` gives a `Number`.
    template <class Number, class Coordinate>
    [[nodiscard, gnu::always_inline]] Passage<Number> pass(const Coordinate& coordinate) const
    {
        const auto shear = [&](std::size_t corner) {
            const Number z = coordinate(corner, along_) - origin_.z;
            return Sheared<Number>{coordinate(corner, acrossX_) - origin_.x - shearX_ * z,
                                   coordinate(corner, acrossY_) - origin_.y - shearY_ * z, z};
        };
        const Sheared<Number> a = shear(0);
        const Sheared<Number> b = shear(1);
        const Sheared<Number> c = shear(2);
        return {{b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x}, {a.z, b.z, c.z}};
    }

    /// To the triangle's plane. It is not a number if the ray lies in that plane.
    template <class Number>
    [[nodiscard, gnu::always_inline]] Number distanceOf(const Passage<Number>& passage) const
    {
        const auto& [a, b, c] = passage.weights;
        const auto& depths = passage.depths;
        // Interpolate from one corner, so that all triangles of a face square to the ray give the very same distance.
        return (depths[0] + (b * (depths[1] - depths[0]) + c * (depths[2] - depths[0])) / (a + b + c)) * scale_;
    }

    /// The distance to the triangle, if it is hit in front of the ray's origin.
    [[nodiscard]] std::optional<double> distanceTo(const Vec3& first, const Vec3& second, const Vec3& third) const
    {
        const std::array corners{&first, &second, &third};
        const auto passage =
            pass<double>([&](std::size_t corner, Eigen::Index axis) { return (*corners[corner])[axis]; });
        // Reject weights of mixed sign in one branch, which is nearly always taken. Two branches would each be hard for
        // the processor to predict.
        const auto& [a, b, c] = passage.weights;
        if (std::min(-std::min({a, b, c}), std::max({a, b, c})) > 0)
            return std::nullopt;
        const double distance = distanceOf(passage);
        return distance > 0 ? std::optional(distance) : std::nullopt;
    }

private:
    template <class Number>
    struct Sheared {
        Number x, y, z;
    };

    Sheared<double> origin_{};
    Eigen::Index along_ = 0, acrossX_ = 0, acrossY_ = 0;
    double scale_ = 0, shearX_ = 0, shearY_ = 0;
};

} // namespace scriber
