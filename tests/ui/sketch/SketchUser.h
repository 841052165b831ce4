#pragma once

#include "model/edits/SketchEdits.h"
#include "tests/support/TestEditor.h"
#include "ui/commands/Commands.h"
#include "ui/sketch/ToolInHand.h"

namespace scriber {

inline Vec3 flat(const Vec2& point)
{
    return {point.x(), point.y(), 0};
}

/// Sketches with the mouse and the keys. What it reads is what the document has stored.
class SketchUser : public TestEditor {
public:
    Commands commands{*this};
    sketching::Bench& bench = sketcher.bench();
    QString notice;
    ObjectId id;

    SketchUser()
    {
        connect(&reports, &Reports::noticed, this, [this](const QString& text) { notice = text; });
        connect(&reports, &Reports::reported, this, [this](Severity, const QString& text) { notice = text; });
    }

    void rest()
    {
        if (!QTest::qWaitFor([this] { return !commands.isBusy(); }, 60'000))
            throw std::runtime_error("The editor never came to rest.");
    }

    void run(const QString& command)
    {
        commands.find(command)->trigger();
        rest();
    }

    void press(const QString& keys)
    {
        const QKeyCombination key = QKeySequence(keys)[0];
        commands.press(key.key(), int(key.keyboardModifiers()));
        rest();
    }

    /// A tab is the Tab key, and a line's end is Enter.
    void type(const QString& text)
    {
        for (const QChar letter : text)
            commands.press(letter == u'\n'   ? Qt::Key_Return
                           : letter == u'\t' ? Qt::Key_Tab
                                             : letter.toUpper().unicode(),
                           0);
        rest();
    }

    /// On the selection, or else on the XY plane. A pixel is then a tenth of a millimetre.
    void start()
    {
        press("J");
        if (sketcher.chooser().isArmed())
            sketcher.chooser().choose("xy");
        rest();
        id = sketcher.id();
        if (!id)
            throw std::runtime_error("No sketch opened. " + notice.toStdString());
        const Transform& frame = bench.open.frame();
        view.setCamera({{frame * Vec3(0, 0, 200), frame.translation(), frame.linear().col(1)},
                        {Projection::Orthographic, 30, 0.1 * view.camera().size().height / view.pixelRatio()},
                        view.camera().size()});
    }

    [[nodiscard]] Vec3 inWorld(const Vec2& at) const { return bench.open.frame() * flat(at); }
    void moveTo(const Vec2& at) { gestures.move(pixelOf(inWorld(at))); }

    void clicks(const std::vector<Vec2>& places, Qt::KeyboardModifiers modifiers = {})
    {
        for (const Vec2& at : places)
            click(inWorld(at), modifiers);
        rest();
    }

    void pull(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {})
    {
        dragBetween(inWorld(from), inWorld(to), modifiers);
        rest();
    }

    /// Uses a tool, and puts it away.
    void use(const QString& command, const std::vector<Vec2>& places, const QString& typed = {})
    {
        run(command);
        clicks(places);
        type(typed);
        while (!sketcher.hand().id().isEmpty())
            press("Esc");
    }

    [[nodiscard]] Sketch stored() const { return sketchOf(document(), id).value(); }
    [[nodiscard]] figure::Entity entity(int place) const { return stored().figure.entities.at(place); }
    [[nodiscard]] Vec3 point(int place, int point) const { return flat(entity(place).points.at(point)); }
    [[nodiscard]] int count() const { return int(stored().figure.entities.size()); }
    [[nodiscard]] int freedoms() const { return figure::solve(stored().figure).freedoms; }
    [[nodiscard]] int needless() const { return int(figure::solve(stored().figure).needless.size()); }

    /// The kinds of its constraints, each once, with how many there are: "coincident4 horizontal2".
    [[nodiscard]] QString constraints() const
    {
        std::map<figure::ConstraintKind, int> counts;
        for (const figure::Constraint& constraint : stored().figure.constraints)
            ++counts[constraint.kind];
        QStringList words;
        for (const auto& [kind, count] : counts)
            words.append(constraintKeys[int(kind)] + QString::number(count));
        return words.join(u' ');
    }

    /// Of the regions that a feature would take.
    [[nodiscard]] double area() const
    {
        double sum = 0;
        for (const figure::Region& region : figure::outlinesOf(stored().figure.entities).regions)
            sum += region.depth % 2 == 0 ? region.area : 0;
        return sum;
    }

    /// The sketch's marks of this shape and ink that are not empty.
    [[nodiscard]] Marks shown(Mark::Shape shape, Mark::Ink ink) const
    {
        Marks marks = bench.picture.marks();
        std::erase_if(marks,
                      [&](const Mark& mark) { return mark.shape != shape || mark.ink != ink || mark.points.empty(); });
        return marks;
    }

    /// Where the sign with this name, or the label with this text, stands.
    [[nodiscard]] Vec2 placeOf(const QString& text) const
    {
        for (const Mark& mark : bench.picture.marks())
            if (mark.text == text)
                return *bench.open.sight().pointAt({int(mark.points[0].x()), int(mark.points[0].y())});
        throw std::runtime_error("Nothing shows " + text.toStdString());
    }
};

} // namespace scriber
