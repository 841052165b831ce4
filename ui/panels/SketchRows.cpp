#include "ui/panels/SketchRows.h"

#include "model/shape/Guide.h"
#include "ui/sketch/PlaneChooser.h"
#include "ui/sketch/SelectionEdits.h"
#include "ui/sketch/SketchCamera.h"
#include "ui/sketch/SketchWords.h"
#include "ui/sketch/ToolInHand.h"
#include "ui/support/Format.h"
#include "ui/tools/FormStart.h"

namespace scriber::sketching {
namespace {

PropertyRow commandsRow(const std::vector<Command*>& commands, const QStringList& labels)
{
    // From the event loop, since a command may replace the button that gave it.
    return buttonRow(labels, [commands](int column) {
        QMetaObject::invokeMethod(commands[column], &Command::trigger, Qt::QueuedConnection);
    });
}

class SketchSheet {
public:
    SketchSheet(const Workspace& workspace, const Commands& commands)
        : commands_(commands),
          sketcher_(commands.sketcher()),
          bench_(sketcher_.bench()),
          open_(bench_.open),
          unit_(bench_.view.unit())
    {
        rows.push_back(commandsRow({commands.find("sketch.finish")}, {Text::tr("Finish")}));
        rows.back().heading = workspace.document().object(open_.id()).name;
        rows.back().values = rows.back().options;
        rows.push_back(commandsRow({commands.find("modify.extrude"), commands.find("modify.revolve")},
                                   {Text::tr("Extrude"), Text::tr("Revolve")}));
        addFact(Text::tr("Freedoms"),
                open_.solution().fault ? sketcher_.state() : formatNumber(open_.solution().freedoms));
        addFact(Text::tr("Regions"), formatNumber(double(open_.outlines().regions.size())));
        if (sketcher_.hand().id() == u"draw.polygon")
            addSides(workspace.document().parameters());
        addSelection();
        addRefusal();
        addFlaws();
    }

    PropertyRows rows;

private:
    static constexpr std::size_t mostListed = 12;

    void addFact(const QString& label, const QString& value) { rows.push_back({.label = label, .values = {value}}); }

    void headFrom(std::size_t first, const QString& heading)
    {
        if (first < rows.size())
            rows[first].heading = heading;
    }

    /// A click selects it, and its button deletes it.
    void addPiece(const QString& text, const Piece& piece)
    {
        const auto remove = [&hand = sketcher_.hand(), &open = open_, piece] {
            hand.interrupt([&] {
                piece.isConstraint() ? removePieces(open, {}, {piece.constraint})
                                     : removePieces(open, {piece.ref.entity}, {});
            });
        };
        rows.push_back(entryRow(
            text, open_.selection() == std::vector{piece},
            [&open = open_, piece] { open.select(Combine::Replace, {piece}); }, remove));
    }

    void addConstraints(const std::vector<int>& places)
    {
        for (const int place : std::span(places).first(std::min(places.size(), mostListed)))
            addPiece(wordsFor(open_.sketch(), open_.figure().constraints[place], unit_), Piece::ofConstraint(place));
    }

    void addSides(const Parameters& parameters)
    {
        const auto enter = [&bench = bench_, &hand = sketcher_.hand()](double sides, const Done<>& done) {
            if (sides < 3 || sides > 64 || sides != std::round(sides)) {
                done(failure(Text::tr("A polygon has from 3 to 64 sides.")));
                return;
            }
            bench.polygonSides = int(sides);
            hand.refresh();
            done({});
        };
        rows.push_back(
            plainNumberRow(Text::tr("Sides"), QString::number(bench_.polygonSides), {}, unit_, parameters, enter));
        rows.back().heading = nameOf(Drawing::Polygon);
    }

    void addSizesOf(Ref ref)
    {
        const figure::Figure& figure = open_.figure();
        if (figure.isPoint(ref)) {
            addFact(QStringLiteral("X"), unit_.length(figure.position(ref).x()));
            addFact(QStringLiteral("Y"), unit_.length(figure.position(ref).y()));
        }
        for (const ConstraintKind kind : {ConstraintKind::Radius, ConstraintKind::Length})
            if (const std::optional<Constraint> size = measured(figure, {kind, {ref}}))
                addFact(labelOf(kind), unit_.length(size->value));
    }

    void addSuitingCommands()
    {
        std::vector<Command*> suiting;
        for (Command* command : commands_.all())
            if (const CommandSpec& spec = command->spec();
                (spec.menu() == u"constrain" || spec.id == u"draw.construction") && spec.suits({}))
                suiting.push_back(command);
        for (std::size_t first = 0; first < suiting.size(); first += 2) {
            const std::vector pair(suiting.begin() + first, suiting.begin() + std::min(first + 2, suiting.size()));
            QStringList labels;
            for (const Command* command : pair)
                labels.append(command->text());
            rows.push_back(commandsRow(pair, labels));
        }
    }

    void addSelection()
    {
        const std::vector<Piece>& selection = open_.selection();
        if (selection.empty())
            return;
        const std::size_t first = rows.size();
        const std::vector<Ref> refs = open_.selectedRefs();
        const bool isOne = selection.size() == 1 && refs.size() == 1;
        if (isOne)
            addSizesOf(refs.front());
        addSuitingCommands();
        std::vector<int> places;
        for (int place = 0; selection.size() <= mostListed && place < std::ssize(open_.figure().constraints); ++place) {
            const auto takes = [&](Ref ref) {
                return std::ranges::count(open_.figure().constraints[place].operands, ref) > 0;
            };
            if (std::ranges::count(selection, Piece::ofConstraint(place)) > 0 ||
                (!refs.empty() && std::ranges::all_of(refs, takes)))
                places.push_back(place);
        }
        addConstraints(places);
        QString name = isOne ? wordsFor(open_.sketch(), refs.front()) : Text::tr("%L1 selected").arg(selection.size());
        headFrom(first, name.replace(0, 1, name.front().toUpper()));
    }

    void addRefusal()
    {
        if (open_.refusal().constraints.empty())
            return;
        rows.push_back({.heading = Text::tr("Conflict"), .kind = PropertyRow::Note, .error = open_.refusal().sentence});
        addConstraints(open_.refusal().constraints);
    }

    void addFlaws()
    {
        std::size_t first = rows.size();
        addConstraints(open_.solution().needless);
        headFrom(first, Text::tr("Needless"));

        first = rows.size();
        for (int place = 0; place < std::ssize(open_.figure().entities) && rows.size() < first + mostListed; ++place)
            if (open_.sketch().entityNotes[place].isLost)
                addPiece(wordsFor(open_.sketch(), Ref{place}), {{place}});
        headFrom(first, Text::tr("Lost Projections"));

        first = rows.size();
        const std::vector<Vec2>& ends = open_.outlines().looseEnds;
        for (const Vec2& end : std::span(ends).first(std::min(ends.size(), mostListed))) {
            const auto zoomIn = [&bench = bench_, end] {
                lookStraightAt(bench.view, bench.open, grown(Box2(end), bench.open.bounds().sizes().norm() / 20));
            };
            rows.push_back(
                entryRow(Text::tr("At %1, %2").arg(unit_.number(end.x()), unit_.length(end.y())), false, zoomIn));
        }
        headFrom(first, formatCount(ends.size(), Text::tr("Open End"), Text::tr("Open Ends")));
    }

    const Commands& commands_;
    Sketcher& sketcher_;
    Bench& bench_;
    OpenSketch& open_;
    DisplayUnit unit_;
};

} // namespace

PropertyRows sketchRows(const Workspace& workspace, const Commands& commands)
{
    if (commands.sketcher().isOpen())
        return SketchSheet(workspace, commands).rows;
    PropertyRows rows;
    for (const QString& plane : basePlanes)
        rows.push_back(buttonRow({labelOfBasePlane(plane)},
                                 [&chooser = commands.sketcher().chooser(), plane](int) { chooser.choose(plane); }));
    rows.front().heading = Text::tr("Sketch On");
    rows.push_back(noteRow(Text::tr("Or click a flat face, or a construction plane.")));
    return rows;
}

} // namespace scriber::sketching
