#include "ui/panels/FormRows.h"

#include "model/document/DocumentJson.h"
#include "model/features/Params.h"
#include "model/figure/Regions.h"
#include "ui/support/Format.h"
#include "ui/tools/FormStart.h"

namespace scriber {
namespace {

/// Longer lists would push the rest of the form out of sight. The view still shows, and removes, the others.
constexpr qsizetype mostEntries = 12;

class FormBuilder {
public:
    FormBuilder(Workspace& workspace, FeatureForm& form, const DisplayUnit& unit, ScrewChoice& screws)
        : workspace_(workspace), form_(form), draft_(form.draft()), kind_(*draft_.kind), unit_(unit), screws_(screws)
    {
    }

    PropertyRows build(ToolStack& tools)
    {
        // Messages and lists come last, so that no field or button moves while it is being used.
        const bool goesBack = draft_.isPicking && draft_.wish != FeatureForm::Wish::Subject;
        const QString accept = draft_.isAccepting ? Text::tr("Building…")
                               : goesBack         ? Text::tr("Back")
                               : draft_.isPicking ? Text::tr("Use the Selection")
                                                  : Text::tr("OK");
        rows_.push_back(buttonRow({accept, Text::tr("Cancel")}, [&tools, &form = form_, goesBack](int column) {
            if (column == 0)
                tools.key(goesBack ? Qt::Key_Escape : Qt::Key_Return);
            else
                form.cancel();
        }));
        if (goesBack && form_.missingPick())
            rows_.back() = buttonRow({Text::tr("Cancel")}, [&form = form_](int) { form.cancel(); });
        rows_.back().heading = draft_.title;
        rows_.back().values = {draft_.isAccepting || goesBack ? QString() : accept};
        if (draft_.isPicking)
            addRequest();
        else
            addFields();
        addMessages();
        if (!draft_.isPicking)
            addLists();
        if (draft_.isAccepting)
            for (PropertyRow& row : std::span(rows_).subspan(1))
                row.enter = nullptr;
        return rows_;
    }

private:
    void addRequest()
    {
        rows_.push_back(noteRow(form_.request()));
        if (const Field* field = form_.wishedField())
            for (const QString& word :
                 field->type == Field::Axis && field->words.empty() ? QStringList{"xAxis", "yAxis"} : field->words)
                rows_.push_back(buttonRow({form_.labelOf(word)}, [&form = form_, word](int) { form.takePick(word); }));
    }

    void addFields()
    {
        if (kind_.has(FeatureKind::MayStartPart))
            addModes();
        for (const Choice& choice : kind_.choices)
            addChoice(choice);
        if (kind_.isPlaced())
            addWaysToStand();
        if (draft_.wall)
            addDiameter(*draft_.wall);
        for (const Field& field : kind_.fieldsFor(draft_.params))
            addField(field);
        if (kind_.isPlaced())
            addPlace();
        if (kind_.aid == FeatureKind::Aid::ScrewSizes)
            std::ranges::move(screwRows(form_, screws_, unit_), std::back_inserter(rows_));
        if (const Field* outline = form_.outlineField())
            addCorners(*outline);
        addActions();
    }

    /// A feature that has been accepted stays in its part.
    void addModes()
    {
        QStringList modes{"new", "add", "cut", "intersect"};
        QStringList labels{Text::tr("New", "a part"), Text::tr("Add"), Text::tr("Cut"), Text::tr("Intersect")};
        const QString mode = draft_.params["mode"].toString();
        if (!draft_.isNew && mode == modes.front())
            return;
        if (!draft_.isNew) {
            modes.removeFirst();
            labels.removeFirst();
        }
        rows_.push_back(choiceRow(labels, labels.value(modes.indexOf(mode)),
                                  [&form = form_, modes](int column) { form.setMode(modes[column]); }));
    }

    void addRegions()
    {
        if (!draft_.profile || draft_.profile->outlines->regions.size() < 2)
            return;
        const bool isChosen = !draft_.params["regions"].toArray().empty();
        const auto reset = [&form = form_] { form.set("regions", QJsonArray()); };
        rows_.push_back(entryRow(
            Text::tr("Regions: %1 of %2")
                .arg(draft_.profile->chosen.size())
                .arg(draft_.profile->outlines->regions.size()),
            false, [] {}, isChosen ? reset : std::function<void()>()));
    }

    /// The sketches of a loft, or the edges of a path.
    void addPickedList(const Field& field, const QJsonArray& list)
    {
        const auto pickAnother = [&form = form_, path = field.path] {
            form.startPicking(FeatureForm::Wish::Value, path);
        };
        addList(field.label + QStringLiteral(" (%1)"), list.size(), list.size() - 1, [&](qsizetype index) {
            QJsonArray rest = list;
            rest.removeAt(index);
            return entryRow(
                form_.labelOf(list[index]), false, [] {},
                [&form = form_, &field, rest, pickAnother] {
                    form.set(field.path, rest);
                    if (isMissing(field, rest))
                        pickAnother();
                });
        });
        rows_.push_back(buttonRow({Text::tr("Add Another")}, [pickAnother](int) { pickAnother(); }));
    }

    void addActions()
    {
        if (draft_.newObject && !form_.startsObject())
            addPicked(toJson(draft_.placement), Text::tr("Part"), FeatureForm::Wish::Subject);
        if (kind_.subject == FeatureKind::Subject::Part || kind_.isFirst())
            return;
        QStringList labels{kind_.subject == FeatureKind::Subject::Bodies ? Text::tr("Pick Other Bodies")
                           : kind_.takesEdges()                          ? Text::tr("Pick Other Edges or Faces")
                                                                         : Text::tr("Pick Other Faces")};
        if (kind_.isPlaced() && !draft_.isDrawing)
            labels.append(Text::tr("Add Places"));
        rows_.push_back(choiceRow(labels, draft_.addsPlaces ? labels.back() : QString(), [&form = form_](int column) {
            if (column == 0)
                form.startPicking();
            else
                form.setAddsPlaces(!form.draft().addsPlaces);
        }));
        rows_.back().kind = labels.size() > 1 ? PropertyRow::Choice : PropertyRow::Buttons;
    }

    void addChoice(const Choice& choice)
    {
        // Places and threads have rows of their own. Only several faces offer more than one set of edges.
        const QString key = choice.options.back().keys.value(0);
        const std::vector<Element> subject = form_.subject();
        if (key == u"places" || key == u"thread" ||
            (key == u"edges" && std::ranges::count(subject, Element::Face, &Element::kind) < 2))
            return;
        QStringList labels;
        for (const Choice::Option& option : choice.options)
            labels.append(option.label);
        const auto choose = [&form = form_, &choice, &screws = screws_](int column) {
            const QString head = choice.options[column].keys.value(0);
            const bool isNewHead =
                (head == u"counterbore" || head == u"countersink") && !form.draft().params.contains(head);
            form.choose(choice, column);
            if (isNewHead)
                fitHeadToScrew(form, screws);
        };
        rows_.push_back(choiceRow(labels, labels[qsizetype(choice.chosenIn(draft_.params).value_or(0))], choose));
    }

    void addField(const Field& field)
    {
        const QJsonValue value = valueAt(draft_.params, field.path);
        if (isPicked(field) && !value.isArray()) {
            addPicked(value, field.label, FeatureForm::Wish::Value, field.path);
        } else if (field.type == Field::Regions) {
            addRegions();
        } else if (field.type == Field::Flag && field.isOptional) {
            // An even chamfer has no sides to swap.
            if (field.path == u"flip" && kind_.takesEdges() && kind_.choices.front().chosenIn(draft_.params) == 0U)
                return;
            const bool isOn = value.toBool(field.initial.toBool());
            rows_.push_back(choiceRow({field.label}, isOn ? field.label : QString(),
                                      [&form = form_, path = field.path, isOn](int) { form.set(path, !isOn); }));
        } else if (field.isNumeric() && field.type != Field::Outline && !field.holdsPicks() &&
                   !(kind_.isPlaced() && placeKeys.contains(field.path))) {
            addNumbers(field);
        }
    }

    /// A click on it picks again.
    void addPicked(const QJsonValue& item, const QString& role, FeatureForm::Wish wish, const QString& path = {})
    {
        const QString label = form_.labelOf(item);
        rows_.push_back(entryRow(role.isEmpty() ? label : Text::tr("%1: %2").arg(role, label), false,
                                 [&form = form_, wish, path] { form.startPicking(wish, path); }));
    }

    void addWaysToStand()
    {
        const QJsonObject place = form_.places().at(draft_.place);
        const QStringList free{Text::tr("From the Centre"), Text::tr("At a Point")};
        const QStringList held{Text::tr("From Two Edges"), Text::tr("On a Circle")};
        const QString chosen = place["from"].isArray()    ? held[0]
                               : place["from"].isObject() ? held[1]
                                                          : free[place.contains("at") ? 1 : 0];
        rows_.push_back(choiceRow(free, chosen, [&form = form_](int column) { form.holdBy(placeKeys[column]); }));
        if (!draft_.isDrawing)
            rows_.push_back(choiceRow(held, chosen, [&form = form_](int column) {
                form.startPicking(column == 0 ? FeatureForm::Wish::Lines : FeatureForm::Wish::Circle);
            }));
    }

    /// The values of the present one.
    void addPlace()
    {
        const QJsonObject place = form_.places().at(draft_.place);
        const QString prefix =
            draft_.params.contains("places") ? QStringLiteral("places.%1.").arg(draft_.place) : QString();
        const QJsonValue from = place["from"];
        if (from.isObject())
            addPicked(from, {}, FeatureForm::Wish::Circle);
        for (int edge = 0; edge < from.toArray().size(); ++edge) {
            addNumbers({QStringLiteral("%1from.%2.1").arg(prefix).arg(edge), Text::tr("From edge %1").arg(edge + 1),
                        Field::Length, 0, Field::Any});
            addPicked(from[edge][0], {}, FeatureForm::Wish::Lines);
        }
        if (from.isUndefined()) {
            Field field = *fieldAt(kind_.fields, place.contains("at") ? "at" : "offset");
            field.path.prepend(prefix);
            addNumbers(field);
        }
    }

    /// A long list shows the stretch that ends with its present entry.
    void addList(const QString& heading, qsizetype count, qsizetype present,
                 const std::function<PropertyRow(qsizetype index)>& entryAt)
    {
        const qsizetype first = std::max<qsizetype>(present + 1 - mostEntries, 0);
        for (qsizetype index = first; index < std::min(first + mostEntries, count); ++index)
            rows_.emplace_back(entryAt(index)).heading = index == first ? heading.arg(count) : QString();
        if (count > mostEntries)
            rows_.push_back(noteRow(Text::tr("%1 more are shown in the view.").arg(count - mostEntries)));
    }

    void addLists()
    {
        for (const Field& field : kind_.fields)
            if (isPicked(field) && draft_.params[field.path].isArray())
                addPickedList(field, draft_.params[field.path].toArray());
        if (const QList<QJsonObject> places = form_.places(); places.size() > 1)
            addList(Text::tr("Places (%1)"), places.size(), draft_.place, [&](qsizetype index) {
                return entryRow(
                    Text::tr("Place %1").arg(places[index]["number"].toInt()), index == draft_.place,
                    [&form = form_, index] { form.choosePlace(index); },
                    [&form = form_, index] { form.removePlace(index); });
            });
        if (const std::vector<Element> subject = form_.subject(); kind_.takesEdges())
            addList(Text::tr("Chosen (%1)"), std::ssize(subject),
                    std::ranges::find(subject, draft_.handle) - subject.begin(),
                    [&](qsizetype index) { return entryOf(subject[index]); });
    }

    [[nodiscard]] PropertyRow entryOf(const Element& element) const
    {
        const Item item{draft_.placement.object, element};
        PropertyRow row = entryRow(
            form_.labelOf(toJson(item)), element == draft_.handle,
            [&form = form_, element] { form.addToSubject({element}); },
            [&form = form_, element] { form.dropFromSubject(element); });
        if (form_.isLost(item))
            row.error = Text::tr("This no longer exists.");
        return row;
    }

    void addNumbers(const Field& field)
    {
        const auto change = [&form = form_](const QString& key, const QJsonValue& value, const Done<>& done) {
            form.set(key, value);
            done({});
        };
        PropertyRow& row = rows_.emplace_back(fieldRow(field, draft_.params, unit_, change));
        const Result<> valid =
            evaluated(valueAt(draft_.params, field.path), workspace_.document().parameters(), field.quantity())
                .and_then([&](const QJsonValue& value) { return field.check(value); });
        if (!valid && !(draft_.isNew && form_.isUnchanged()))
            row.error = unit_.restated(valid.error());
    }

    /// The arrow's distance, as the diameter that it gives a hole or a shaft, or the radius that it gives a fillet.
    void addDiameter(const HoleOrShaft& wall)
    {
        const QString path = kind_.arrow.path;
        const double size = wall.isFillet ? wall.diameter / 2 : wall.diameter;
        const double growth = wall.isFillet ? wall.growth() / 2 : wall.growth();
        const auto enter = [size, growth, path, &form = form_](int, const QJsonValue& wanted, const Done<>& done) {
            if (wanted.isDouble())
                form.set(path, withoutNoise((wanted.toDouble() - size) / growth));
            else
                form.set(path, (growth < 0 ? QStringLiteral("(%1 mm - (%2))") : QStringLiteral("(%2 - %1 mm)"))
                                       .arg(QString::number(size, 'g', 12), wanted.toString()) +
                                   (std::abs(growth) > 1 ? " / 2" : ""));
            done({});
        };
        const std::optional<double> distance = form_.numberAt(path);
        rows_.push_back(numberRow(wall.isFillet ? Text::tr("Radius") : Text::tr("Diameter"),
                                  distance ? withoutNoise(size + growth * *distance) : QJsonValue(), Quantity::Length,
                                  unit_, enter));
    }

    void addCorners(const Field& outline)
    {
        if (draft_.isDrawing) {
            rows_.push_back(noteRow(Text::tr("Click each corner on the face, then the first again. Type a length "
                                             "and Enter for an exact side. Backspace takes a corner back.")));
            return;
        }
        const qsizetype count = valueAt(draft_.params, outline.path).toArray().size();
        for (int corner = 0; corner < count; ++corner)
            addNumbers({QStringLiteral("%1.%2").arg(outline.path).arg(corner), Text::tr("Corner %1").arg(corner + 1),
                        Field::Length, QJsonArray{0, 0}, Field::Any});
        rows_.push_back(buttonRow({Text::tr("Draw Again")}, [&form = form_](int) { form.setDrawing(true); }));
    }

    void addOffer()
    {
        const auto field =
            std::ranges::find_if(kind_.fields, [&](const Field& each) { return draft_.offer.contains(each.path); });
        if (field == kind_.fields.end())
            return;
        const QJsonValue value = draft_.offer[field->path];
        const QString label =
            !value.isBool()
                ? Text::tr("Use %1").arg(unit_.shown(value, field->quantity()) + u' ' +
                                         unit_.symbolFor(field->quantity()))
                : (value.toBool() ? Text::tr("Turn on \"%1\"") : Text::tr("Turn off \"%1\"")).arg(field->label);
        rows_.push_back(buttonRow({label}, [&form = form_](int) { form.takeOffer(); }));
    }

    void addMessages()
    {
        const bool isAtItsField =
            std::ranges::any_of(rows_, [](const PropertyRow& row) { return !row.error.isEmpty(); });
        if (!draft_.error.isEmpty() && !isAtItsField)
            rows_.push_back({.kind = PropertyRow::Note, .error = unit_.restated(draft_.error)});
        if (!draft_.offer.empty())
            addOffer();
        if (!draft_.note.isEmpty())
            rows_.push_back(noteRow(draft_.note));
        if (!draft_.placement.object || form_.startsObject())
            return;
        const Document& document = workspace_.committed();
        if (const std::size_t uses = document.definitionOf(document.object(draft_.placement.object)).placements;
            uses > 1)
            rows_.push_back(noteRow(Text::tr("This part is placed %1 times, and all will change. To change only "
                                             "one, use Modify > Make Unique first.")
                                        .arg(formatNumber(double(uses)))));
    }

    Workspace& workspace_;
    FeatureForm& form_;
    const FeatureForm::Draft& draft_;
    const FeatureKind& kind_;
    DisplayUnit unit_;
    ScrewChoice& screws_;
    PropertyRows rows_;
};

} // namespace

PropertyRows formRows(Workspace& workspace, FeatureForm& form, ToolStack& tools, const DisplayUnit& unit,
                      ScrewChoice& screws)
{
    return FormBuilder(workspace, form, unit, screws).build(tools);
}

} // namespace scriber
