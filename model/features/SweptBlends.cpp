#include "model/features/SweptBlends.h"

#include "model/base/TimeShares.h"
#include "model/features/BlendTool.h"
#include "model/occt/Sheets.h"

#include <QSet>

#include <BRepBuilderAPI_MakeFace.hxx>
#include <TopExp.hxx>
#include <gp_Pln.hxx>

#include <ranges>

namespace scriber {
namespace {

class BlendSweeper {
public:
    BlendSweeper(const Build& build, const BlendJob& job) : build_(build), job_(job), topology_(build.body.shape) {}

    Result<Checked> run(QString& note)
    {
        const std::vector<BlendChain> chains = chainsOf(job_, build_.body, topology_);
        edges_ = edgesOfChains(chains);
        if (!takeSections(chains) ||
            !std::ranges::all_of(chains_, [this](const Tools& chain) { return liesOnItsFaces(chain); }))
            return refusal();
        const auto runningOut = [this] { return attempt(true); };
        const auto stopping = [&] {
            return attempt(false).and_then([&](const Checked& made) -> Result<Checked> {
                return hasStub(made.named) ? build_.firstOf({runningOut, [&] { return made; }}) : made;
            });
        };
        Result<Checked> result = build_.firstOf({stopping, runningOut});
        if (result && breaksThrough(result->named))
            note = noteOnBreakingThrough();
        else if (result && convexity_.size() < edges_.size())
            note = Text::tr("The blend ends where its edges begin to twist, and does not follow them further.");
        else if (result && hasStub(result->named))
            note = Text::tr("The blend cannot run out beyond its edge, so it ends in a face of its own.");
        return result;
    }

private:
    using Tools = std::vector<BlendTool>;

    [[nodiscard]] Result<Checked> refusal() const { return failure(build_.misfit); }

    [[nodiscard]] bool stopsInChains() const { return !job_.followsTangents && job_.stopsInChains; }

    /// Whether it has an end face that was not asked for.
    [[nodiscard]] bool hasStub(const NamedShape& result) const
    {
        return !stopsInChains() && std::ranges::any_of(result.labels, [this](const auto& entry) {
            return entry.second.name.startsWith(build_.name("end"));
        });
    }

    /// Whether a blend has come to border a face that looks the other way, and that did not touch the edges' faces as
    /// the wall of a hole in them does.
    [[nodiscard]] bool breaksThrough(const NamedShape& result) const
    {
        QSet<QString> cuts;
        QSet<QString> touching;
        for (const BlendTool& tool : chains_ | std::views::join) {
            if (tool.section.isConvex)
                cuts.insert(tool.name);
            for (const TopoDS_Vertex& vertex : verticesOf(compoundOf({tool.link.sides[0], tool.link.sides[1]})))
                for (const QString& name : build_.body.namesOf(topology_.facesAt(vertex)))
                    touching.insert(name);
        }
        const Topology after(result.shape);
        return std::ranges::any_of(facesOf(result.shape), [&](const TopoDS_Face& face) {
            const auto isFarSide = [&](const TopoDS_Edge& edge) {
                const TopoDS_Face other = after.across(edge, face);
                const QString name = other.IsNull() ? QString() : result.nameOf(other);
                return !name.isEmpty() && tagOf(name) != build_.tag && !touching.contains(name) &&
                       normalAlong(edge, face, 0.5).dot(normalAlong(edge, other, 0.5)) < -0.1;
            };
            return cuts.contains(result.nameOf(face)) && std::ranges::any_of(edgesOf(face), isFarSide);
        });
    }

    /// A chain ends early at an edge that has no section, unless that edge was chosen.
    bool takeSections(const std::vector<BlendChain>& chains)
    {
        const ShapeSet chosen(job_.edges.begin(), job_.edges.end());
        for (const BlendChain& chain : chains) {
            Tools& tools = chains_.emplace_back();
            ShapeSet reached;
            for (const ChainLink& link : chain) {
                const std::vector<TopoDS_Vertex> ends = verticesOf(link.edge);
                const bool isReached = chosen.contains(link.edge) || std::ranges::any_of(ends, [&](const auto& end) {
                                           return reached.contains(end);
                                       });
                const auto section = isReached ? blendSectionAt(link.edge, link.sides, job_.size) : std::nullopt;
                if (!section && chosen.contains(link.edge))
                    return false;
                if (!section)
                    continue;
                tools.push_back({link, *section, build_.name("blend", build_.body.namesOf(link.sides))});
                reached.insert(ends.begin(), ends.end());
                convexity_[link.edge] = section->isConvex;
            }
        }
        return true;
    }

    /// Whether a test holds along a third of the chain, at least. It gets the motion from the middle of an edge.
    static bool holdsAlong(const Tools& chain, const std::function<bool(const BlendTool&, const Transform&)>& test)
    {
        constexpr int steps = 7;
        double length = 0;
        for (const BlendTool& tool : chain)
            length += tool.passesAxis() ? 0 : tool.section.track.length;
        double held = 0;
        for (const BlendTool& tool : chain) {
            const BlendTrack& track = tool.section.track;
            for (int step = 0; step < steps && 3 * held < length && !tool.passesAxis(); ++step)
                if (test(tool, track.motion(((step + 0.5) / steps - 0.5) * track.length)))
                    held += track.length / steps;
        }
        return length > 0 && 3 * held >= length;
    }

    [[nodiscard]] bool liesOnItsFaces(const Tools& chain) const
    {
        return holdsAlong(chain, [this](const BlendTool& tool, const Transform& motion) {
            return std::ranges::all_of(std::array{0, 1}, [&](int side) {
                const Faces whole =
                    topology_.flood({tool.link.sides[side]}, [](const auto& from, const auto&, const auto& to) {
                        return shareSurface(from, to);
                    });
                return distanceBetween(motion * tool.section.flanks[side].end(),
                                       compoundOf({whole.begin(), whole.end()})) < onFace;
            });
        });
    }

    /// A blend that is too large is cut back by its neighbours, or breaks through a wall.
    static bool isWhole(const Tools& chain, const NamedShape& result)
    {
        return holdsAlong(chain, [&](const BlendTool& tool, const Transform& motion) {
            std::vector<TopoDS_Shape> faces;
            for (const auto& [face, label] : result.labels)
                if (label.name == tool.name || label.aliases.contains(tool.name))
                    faces.push_back(face);
            const Stroke& blend = tool.section.blend;
            return !faces.empty() && std::ranges::all_of(std::array{0.0, 1.0, 0.5, 0.25, 0.75}, [&](double share) {
                return distanceBetween(motion * blend.at(share * blend.length), compoundOf(faces)) < onFace;
            });
        });
    }

    /// A tool is trimmed by the surfaces of the faces that its edge ends on. With `runsOut`, it is trimmed only by
    /// those that stand in its way, and goes on until it has left the others behind.
    [[nodiscard]] bool shapeEnd(BlendTool& tool, std::size_t which, bool runsOut) const
    {
        const TopoDS_Edge& edge = tool.link.edge;
        const TopoDS_Vertex vertex = which == 0 ? TopExp::FirstVertex(edge) : TopExp::LastVertex(edge);
        const std::optional<ChainLink> next = linkAfter(tool.link, vertex, topology_);
        if (verticesOf(edge).size() == 1 || (next && convexity_.contains(next->edge)))
            return true;
        BlendTool::End& end = tool.ends[which];
        const Face ownEnd{build_.name("end", build_.body.namesOf(topology_.facesAt(vertex)))};
        const Vec3 heading = headingAt(edge, vertex);
        std::vector<Stop> stops = stopsAt(vertex, heading, tool);
        if ((next && stopsInChains()) || (stops.empty() && !runsOut)) {
            end.cap = ownEnd;
            return true;
        }
        EdgeList met = sharpEdgesAt(vertex, edge, topology_);
        std::erase_if(met, [this](const TopoDS_Edge& other) { return !convexity_.contains(other); });
        if (met.size() > 1 || (met.size() == 1 && convexity_.at(met[0]) != tool.section.isConvex))
            return false;

        const auto labelFor = [&](const Stop& stop) {
            return stop.isInTheWay ? build_.body.labels.at(stop.face) : met.empty() ? ownEnd : Face{BlendTool::scrap};
        };
        if (runsOut)
            std::erase_if(stops, [](const Stop& stop) { return !stop.isInTheWay; });
        const bool isMitre = !met.empty() && std::ranges::any_of(stops, &Stop::isInTheWay);
        if (!isMitre && stops.size() == 1 && stops[0].cosine > 1 - 1e-12 && typeOf(stops[0].face) == GeomAbs_Plane) {
            end.cap = labelFor(stops[0]);
            return true;
        }
        double cosine = runsOut ? 0.2 : 1;
        for (const Stop& stop : stops)
            cosine = std::min(cosine, stop.cosine);
        const BlendTrack& track = tool.section.track;
        const double reach = 2 * tool.section.width() / cosine;
        end.overrun = std::min(reach, 0.45 * (2 * std::numbers::pi * track.radius() - track.length));
        if (isMitre) {
            const gp_Pln between(BRep_Tool::Pnt(vertex), toVector(heading - headingAt(met[0], vertex)));
            tool.addKnife(BRepBuilderAPI_MakeFace(between, -2 * reach, 2 * reach, -2 * reach, 2 * reach).Face(),
                          {BlendTool::scrap});
        } else {
            for (const Stop& stop : stops)
                tool.addKnife(sheetOver(stop.face, 0, 2 * reach), labelFor(stop));
        }
        return true;
    }

    /// A face that an edge ends on.
    struct Stop {
        TopoDS_Face face;
        double cosine = 0;       ///< Of the angle between its normal and the edge.
        bool isInTheWay = false; ///< Beyond it, the tool would go on changing the solid.
    };

    [[nodiscard]] std::vector<Stop> stopsAt(const TopoDS_Vertex& vertex, const Vec3& heading,
                                            const BlendTool& tool) const
    {
        std::vector<Stop> stops;
        for (const TopoDS_Face& face : topology_.facesAt(vertex)) {
            const double cosine = heading.dot(normalAt(face, BRep_Tool::Parameters(vertex, face)));
            if (std::abs(cosine) > 0.05 &&
                std::ranges::none_of(stops, [&](const Stop& stop) { return shareSurface(stop.face, face); }))
                stops.push_back({face, std::abs(cosine), (cosine < 0) == tool.section.isConvex});
        }
        return stops;
    }

    [[nodiscard]] Result<Checked> attempt(bool runsOut) const
    {
        Tools tools;
        for (const Tools& chain : chains_)
            tools.insert(tools.end(), chain.begin(), chain.end());
        TimeShares::grant(std::min(1 + double(tools.size()) / 8, 4.0));
        for (BlendTool& tool : tools)
            if (!shapeEnd(tool, 0, runsOut) || !shapeEnd(tool, 1, runsOut))
                return refusal();
        std::optional<NamedShape> result = applied(tools);
        if (result && trimAtObstacles(tools, *result))
            result = applied(tools);
        if (!result || !scrapIn(*result).empty() ||
            solidsOf(result->shape).size() != solidsOf(build_.body.shape).size() ||
            !std::ranges::all_of(chains_, [&](const Tools& chain) { return isWhole(chain, *result); }))
            return refusal();
        for (auto& [face, label] : result->labels)
            label.aliases.removeAll(BlendTool::scrap);
        return checkBlend(build_, job_, *result, edges_);
    }

    [[nodiscard]] std::optional<NamedShape> applied(const Tools& tools) const
    {
        Build step = build_;
        for (const bool isConvex : {false, true}) {
            std::vector<NamedShape> solids;
            for (const BlendTool& tool : tools)
                if (tool.section.isConvex == isConvex)
                    solids.push_back(tool.solid());
            if (solids.empty())
                continue;
            const Result<Checked> result = step.apply(isConvex ? Boolean::Remove : Boolean::Add, solids, build_.misfit);
            if (!result)
                return std::nullopt;
            step.body = result->named;
        }
        return step.body;
    }

    static Faces scrapIn(const NamedShape& result)
    {
        Faces faces = facesOf(result.shape);
        std::erase_if(faces, [&](const TopoDS_Face& face) { return result.nameOf(face) != BlendTool::scrap; });
        return faces;
    }

    /// Where a tool has cut under a boss or built out over a hole, it gets that face to be trimmed by. Returns whether
    /// there was such a place.
    bool trimAtObstacles(Tools& tools, const NamedShape& result) const
    {
        const Topology after(result.shape);
        QSet<QString> beside;
        for (const TopoDS_Face& face : scrapIn(result))
            for (const QString& name : result.namesOf(after.neighboursOf(face)))
                beside.insert(name);
        bool isTrimmed = false;
        for (BlendTool& tool : tools) {
            Faces taken = tool.link.sides;
            for (const TopoDS_Face& side : tool.link.sides) {
                for (const TopoDS_Edge& edge : edgesOf(side)) {
                    const TopoDS_Face other = topology_.across(edge, side);
                    if (!beside.contains(build_.body.nameOf(other)) || !topology_.isSharp(edge) ||
                        topology_.isConvex(edge, side) == tool.section.isConvex ||
                        std::ranges::any_of(taken, [&](const auto& face) { return shareSurface(face, other); }))
                        continue;
                    tool.addKnife(sheetOver(other, 0, 4 * tool.section.width()), build_.body.labels.at(other));
                    taken.push_back(other);
                    isTrimmed = true;
                }
            }
        }
        return isTrimmed;
    }

    static constexpr double onFace = 2e-4;

    const Build& build_;
    const BlendJob& job_;
    Topology topology_;
    EdgeList edges_; ///< Of the whole chains, whether they can be swept or not.
    std::vector<Tools> chains_;
    ShapeMap<bool> convexity_; ///< Of the edges that are swept.
};

} // namespace

Result<Checked> blendBySweeping(const Build& build, const BlendJob& job, QString& note)
{
    return BlendSweeper(build, job).run(note);
}

QString noteOnBreakingThrough()
{
    return Text::tr("The blend breaks through a wall.");
}

} // namespace scriber
