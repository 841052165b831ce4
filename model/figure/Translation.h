#pragma once

#include "model/figure/Shape.h"
#include "model/solver/DisjointSets.h"

#include <map>
#include <optional>

namespace scriber::figure {

/// A sound figure as a system of equations, with a group for each constraint. It chooses the sides that the figure
/// leaves open. The figure must outlive it.
class Translation {
public:
    /// How to state a tangency that has no shared point, but where a point of one curve lies on the other too.
    enum class AtCommonPoint : std::uint8_t {
        Touching, ///< As any other: the curves touch somewhere.
        Meeting,  ///< Only that the point lies on both. If that is needless, the point is as good as shared.
        Aligned,  ///< As at a shared point.
    };

    struct Options {
        /// By constraint. Those left out are `Touching`.
        std::map<int, AtCommonPoint> tangencies;
        /// Projected entities, by place, and where each is to travel. The kind and the count of points are the same.
        std::map<int, const Entity*> journeys;
    };

    Translation(Figure& figure, Options options);

    [[nodiscard]] solver::System& system() { return system_; }
    [[nodiscard]] const Shape& shape(Ref ref) const { return shapes_[placeOf(ref)]; }
    /// The tangencies with a common point that is not shared, at the system's present values.
    [[nodiscard]] std::vector<int> tangenciesAtCommonPoints();

    /// Gives the figure the system's values, and measures its reference dimensions.
    void writeBack();

private:
    /// One point, as a point of each of two curves.
    using Meeting = std::pair<Touch, Touch>;

    [[nodiscard]] static int placeOf(Ref ref) { return ref.entity - yAxis.entity; }
    /// They last until the next call.
    [[nodiscard]] const std::vector<Party>& partiesOf(const Constraint& constraint);

    void addShape(Ref ref);
    void addConstraint(solver::Group group, Constraint& constraint);
    void addIncidence(solver::Group group, const Constraint& constraint, const Party& a, const Party& b);
    void addDimension(solver::Group group, Constraint& constraint, const std::vector<Party>& parties);
    void addTangency(solver::Group group, Constraint& constraint, const Party& a, const Party& b);
    void addPerpendicularity(solver::Group group, const Party& a, const Party& b);
    void addEquality(solver::Group group, const Shape& a, const Shape& b);
    void addEqualDistances(solver::Group group, const std::vector<Party>& parties);
    void addSymmetry(solver::Group group, Spot a, Spot b, const Party& mirror);
    void fix(solver::Group group, const Party& party);

    void join(solver::Group group, Spot a, Spot b);
    template <class Function>
    void requireZero(solver::Group group, const Function& vector);
    /// That an angle is `wanted`, give or take whole periods.
    void requireAngle(solver::Group group, Formula angle, double wanted, double period,
                      solver::Equation::Kind kind = solver::Equation::Kind::Plain);
    void requireAngleAt(solver::Group group, const Shape& a, const Shape& b, const Meeting& meeting, double wanted);
    Touch putOn(solver::Group group, Spot spot, const Shape& curve);
    /// A new point on both curves, where they come nearest to touching or to crossing squarely.
    Meeting addContact(solver::Group group, const Shape& a, const Shape& b, bool isSquare);

    [[nodiscard]] std::vector<Touch> touchesOf(const Shape& curve) const;
    /// A point that constraints put on both. Of several, the one where the curves are nearest to the wanted angle.
    std::optional<Meeting> sharedPoint(const Shape& a, const Shape& b, double wanted);
    /// A point of `a` at which it happens to touch `b`, which is no spline.
    std::optional<Touch> commonPoint(const Shape& a, const Shape& b);

    Figure& figure_;
    Options options_;
    solver::System system_;
    std::vector<Shape> shapes_;
    std::vector<Party> parties_;
    /// Points that are made one, by their first unknowns.
    solver::DisjointSets samePoints_{0};
    /// The points that constraints put on each curve.
    std::map<const Shape*, std::vector<Touch>> touches_;
    /// The tangencies with no shared point.
    std::vector<int> looseTangencies_;
};

} // namespace scriber::figure
