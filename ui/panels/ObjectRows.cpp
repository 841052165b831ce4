#include "ui/panels/ObjectRows.h"

#include "model/document/TypedPlacement.h"
#include "model/edits/Aligning.h"
#include "model/edits/Edits.h"
#include "model/edits/FeatureEdits.h"
#include "ui/panels/HistoryRows.h"
#include "ui/panels/MaterialRows.h"
#include "ui/support/Format.h"

namespace scriber {
namespace {

class ObjectRowBuilder {
public:
    ObjectRowBuilder(Workspace& workspace, const SelectionSummary& summary, const DisplayUnit& unit, SheetState& sheet)
        : workspace_(workspace),
          document_(workspace_.document()),
          unit_(unit),
          sheet_(sheet),
          lone_(summary.loneObject()),
          isOnItsWay_(!summary.properties()),
          shared_(summary.properties().value_or(SharedProperties{.hasGroups = lone_ && lone_->isGroup()}))
    {
    }

    PropertyRows build()
    {
        if (workspace_.selection().isEmpty()) {
            addAll(parameterRows(workspace_, unit_));
            addHighlight(Text::tr("Default highlight"));
            return rows_;
        }
        if (lone_ && document_.isGuide(*lone_)) {
            addAll(primitiveRows(workspace_, unit_, document_.definitionOf(*lone_).features.front()));
            addName();
            return rows_;
        }
        // Where the facts end with a mass, the material follows straight on.
        const bool isWeighed = workspace_.selection().primary()->isWhole();
        if (isWeighed)
            addMaterial();
        addAlign();
        if (lone_ && !lone_->isGroup()) {
            addAll(primitiveRows(workspace_, unit_, document_.definitionOf(*lone_).features.front()));
            addPattern(*lone_);
        }
        addPlacement();
        addAppearance();
        if (!isWeighed)
            addMaterial();
        addHighlight(Text::tr("Highlight"));
        if (isOnItsWay_)
            for (PropertyRow& row : rows_)
                row.placeholder = QStringLiteral("…");
        return rows_;
    }

private:
    static QString textOf(const std::optional<double>& value, double scale = 1)
    {
        return value ? formatForEditing(scale * *value) : QString();
    }

    /// The objects are listed only when something is entered, since there may be 100,000. The rows never outlast the
    /// selection that they are for.
    auto setter() const
    {
        return [&workspace = workspace_](const PropertyChanges& changes, const Done<>& done) {
            const Selection& selection = workspace.selection();
            setProperties(workspace, selection.isEmpty() ? std::vector{ObjectId()} : selection.hosts(), changes, done);
        };
    }

    void add(PropertyRow row)
    {
        row.heading = std::exchange(heading_, {});
        rows_.push_back(std::move(row));
    }

    void addAll(const PropertyRows& rows) { rows_.insert(rows_.end(), rows.begin(), rows.end()); }

    void addNumber(const QString& label, const QString& value, const QString& symbol,
                   const std::function<void(double, const Done<>&)>& enter)
    {
        add(plainNumberRow(label, value, symbol, unit_, document_.parameters(), enter));
    }

    void addColor(const QString& label, const std::optional<Color>& shown, PropertyChanges (*changesFor)(Color))
    {
        add({.label = label,
             .kind = PropertyRow::Swatch,
             .values = {shown ? shown->text() : QString()},
             .enter = [set = setter(), changesFor](int, const QString& text, const Done<>& done) {
                 if (const auto color = Color::parse(u'#' + text.trimmed().remove(u'#')))
                     set(changesFor(*color), done);
                 else
                     done(failure(Text::tr("Write a colour as #rrggbb.")));
             }});
    }

    void addAlign()
    {
        double& offset = sheet_.alignOffset;
        const auto& items = workspace_.selection().items();
        if (items.size() != 2 || lone_ || !std::ranges::all_of(items, &Item::isFace))
            return;
        heading_ = Text::tr("Align the first face to the second");
        addNumber(Text::tr("Offset"), unit_.shown(offset), unit_.symbol, [&offset](double value, const Done<>& done) {
            offset = value;
            done({});
        });
        add({.kind = PropertyRow::Buttons,
             .options = {Text::tr("Align"), Text::tr("Flip")},
             .enter = [&workspace = workspace_, &offset, face = items.front(),
                       onto = items.back()](int column, const QString&, const Done<>& done) {
                 alignFaces(workspace, face, onto, {offset, column == 1}, done);
             }});
    }

    void addPlacement()
    {
        // A part that has yet to arrive has only rough bounds.
        if (workspace_.isArriving())
            return;
        heading_ = Text::tr("Placement");
        const auto addTriple = [&](const QString& key, const QJsonArray& values) {
            const auto enter = [set = setter(), key, parameters = document_.parameters()](
                                   int axis, const QJsonValue& value, const Done<>& done) {
                PropertyChanges changes{.onlyAxis = axis};
                if (const Result<> typed = changes.type(key, QJsonArray{value, value, value}, parameters))
                    set(changes, done);
                else
                    done(typed);
            };
            const Field& field = *fieldAt(placementFields(), key);
            add(numberRow(field.label, values, field.quantity(), unit_, enter));
        };
        addTriple("position", shared_.position);
        addTriple("rotation", shared_.rotation);
        if (shared_.hasGroups)
            return;
        addTriple("size", shared_.size);
        // Any other part could only be stretched, holes and all. That is what Modify > Scale is for.
        if (!shared_.areBarePrimitives)
            rows_.back().enter = nullptr;
    }

    void addPattern(const Object& part)
    {
        if (!part.pattern)
            return;
        heading_ = Text::tr("Pattern");
        const QJsonObject params = part.pattern->params(document_.worldPlacement(part.id));
        for (const Field& field : Pattern::fields())
            if (params.contains(field.key()))
                add(featureRow(workspace_, unit_, part.pattern->id, field, params));
        if (part.instanceCount() < part.pattern->count)
            add({.kind = PropertyRow::Buttons,
                 .options = {Text::tr("Restore Deleted Instances")},
                 .enter = [&workspace = workspace_, id = part.pattern->id](int, const QString&, const Done<>& done) {
                     editFeature(workspace, id, {{"removed", QJsonArray()}}, done);
                 }});
        add(buttonRow({Text::tr("Remove Pattern")},
                      [&workspace = workspace_, id = part.id](int) { removePattern(workspace, id); }));
    }

    void addName()
    {
        add({.label = Text::tr("Name"),
             .kind = PropertyRow::Text,
             .values = {shared_.name.value_or(QString())},
             .enter = [set = setter()](int, const QString& text, const Done<>& done) {
                 set({.name = text.trimmed()}, done);
             }});
        if (shared_.name)
            rows_.back().placeholder.clear();
    }

    void addAppearance()
    {
        heading_ = Text::tr("Appearance");
        addName();
        if (lone_ && !lone_->instanceName.isEmpty())
            add({.label = Text::tr("Instance"), .kind = PropertyRow::Text, .values = {lone_->instanceName}});
        addColor(Text::tr("Colour"), shared_.color, [](Color color) { return PropertyChanges{.color = color}; });
        addNumber(Text::tr("Opacity"), textOf(shared_.opacity, 100), "%",
                  [set = setter()](double value, const Done<>& done) { set({.opacity = value / 100}, done); });
    }

    void addMaterial()
    {
        addAll(materialRows(
            shared_, document_.parameters(),
            [set = setter()](double density, const Done<>& done) { set({.density = density}, done); },
            sheet_.focusField));
    }

    void addHighlight(const QString& heading)
    {
        bool& isOpen = sheet_.showsHighlight;
        PropertyRow fold = choiceRow({heading}, isOpen ? heading : QString(), [&isOpen](int) { isOpen = !isOpen; });
        fold.kind = PropertyRow::Fold;
        add(fold);
        if (!isOpen)
            return;

        const Highlight& look = shared_.highlight;
        const QStringList styles{Text::tr("None"), Text::tr("Bounds"), Text::tr("Wire"), Text::tr("Outline")};
        add({.kind = PropertyRow::Choice,
             .values = {look.style ? styles[int(*look.style)] : QString()},
             .options = styles,
             .enter = [set = setter()](int column, const QString&, const Done<>& done) {
                 set({.highlight = {.style = HighlightStyle(column)}}, done);
             }});

        const auto isShown = [&](HighlightStyle wanted) { return look.style.value_or(wanted) == wanted; };
        if (look.style != HighlightStyle::None)
            addColor(Text::tr("Edges"), look.edgeColor,
                     [](Color color) { return PropertyChanges{.highlight = {.edgeColor = color}}; });
        if (isShown(HighlightStyle::Bounds) || isShown(HighlightStyle::Wireframe)) {
            addColor(Text::tr("Surface"), look.surfaceColor,
                     [](Color color) { return PropertyChanges{.highlight = {.surfaceColor = color}}; });
            addNumber(Text::tr("Surface opacity"), textOf(look.surfaceAlpha, 100), "%",
                      [set = setter()](double value, const Done<>& done) {
                          set({.highlight = {.surfaceAlpha = value / 100}}, done);
                      });
        }
        if (isShown(HighlightStyle::Outline)) {
            addColor(Text::tr("Outline"), look.outlineColor,
                     [](Color color) { return PropertyChanges{.highlight = {.outlineColor = color}}; });
            addNumber(Text::tr("Outline width"), textOf(look.outlineWidth), "px",
                      [set = setter()](double value, const Done<>& done) {
                          set({.highlight = {.outlineWidth = value}}, done);
                      });
        }
        if (shared_.hasOwnHighlight)
            add({.kind = PropertyRow::Buttons,
                 .options = {Text::tr("Use the Default")},
                 .enter = [set = setter()](int, const QString&, const Done<>& done) {
                     set({.dropsHighlight = true}, done);
                 }});
    }

    Workspace& workspace_;
    const Document& document_;
    DisplayUnit unit_;
    SheetState& sheet_;
    const Object* lone_;
    bool isOnItsWay_;
    SharedProperties shared_;
    QString heading_;
    PropertyRows rows_;
};

} // namespace

PropertyRows objectRows(Workspace& workspace, const SelectionSummary& summary, const DisplayUnit& unit,
                        SheetState& sheet)
{
    return ObjectRowBuilder(workspace, summary, unit, sheet).build();
}

} // namespace scriber
