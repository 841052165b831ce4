#pragma once

#include "model/edits/Reshaping.h"
#include "model/features/Standing.h"
#include "model/shape/Site.h"
#include "ui/support/Preferences.h"
#include "ui/support/Reports.h"
#include "ui/tools/HoleOrShaft.h"
#include "ui/tools/Snapping.h"

#include <QTimer>

#include <map>

namespace scriber {

namespace figure {
struct Outlines;
}

/// A primitive and a sketch have none.
bool hasForm(const FeatureKind& kind);

/// A feature while it is being made or edited. Each change is built in a worker of its own and shown as a preview; only
/// `accept` reaches the history. Its building, site, picking, places and sketches each have a file, such as
/// FormSite.cpp.
class FeatureForm : public QObject {
    Q_OBJECT

public:
    FeatureForm(Workspace& workspace, const Preferences& preferences, Reports& reports);

    // If these fail, the sentence says what to select.
    /// A kind with no fields is accepted at once. One that stands on a face starts at `click`. With no items, one that
    /// acts on faces or edges starts by picking them.
    Result<> begin(const FeatureKind& kind, const std::vector<Item>& items, const std::optional<FaceClick>& click = {});
    Result<> edit(const Item& placement, FeatureId feature);

    /// Commits once the latest change is built, unless that fails. `done` hears which, and replaces an earlier one.
    void accept(const Done<>& done = {});
    void cancel();

    [[nodiscard]] bool isOpen() const { return draft_.has_value(); }
    /// Until the kernel has said enough about the face to give the first values.
    [[nodiscard]] bool isOpening() const { return draft_ && draft_->isOpening; }
    /// From `accept` until the build ends. The user may select meanwhile, and that selection stands.
    [[nodiscard]] bool isAccepting() const { return draft_ && draft_->isAccepting; }
    /// Whether a caller of `accept` waits to hear.
    [[nodiscard]] bool isAwaited() const { return bool(whenAccepted_); }
    /// Whether it has fields that are waiting to be typed in.
    [[nodiscard]] bool takesText() const;
    /// Whether its values leave the part as it is, so that accepting only closes it.
    [[nodiscard]] bool isUnchanged() const;

    /// What the clicks are for while picking.
    enum class Wish : std::uint8_t {
        Subject,
        Value,  ///< For a field.
        Circle, ///< For the present place, as are these:
        Lines,
    };
    /// While picking, the part shows as it was before the feature, and clicks select as usual.
    [[nodiscard]] bool isPicking() const { return draft_ && draft_->isPicking; }
    void startPicking(Wish wish = Wish::Subject, const QString& path = {});
    /// Takes what is selected.
    void finishPicking();
    /// Likewise, if nothing need follow this click.
    void takeClick(const Item& item, const std::optional<FaceClick>& click);
    /// Gives the field or the place that is being picked for an item as scripts write it, or one of the field's words.
    void takePick(const QJsonValue& value);
    /// Starts picking whatever the feature has lost, or else its subject.
    void pickAgain();
    /// Goes back to the fields. It cancels the form instead while that has no subject yet, or lacks a face that it
    /// needs.
    void abandonPicking();
    /// The first field that it cannot do without, and has no value for. Null if there is none.
    [[nodiscard]] const Field* missingPick() const;
    /// The one that is being picked for, or null.
    [[nodiscard]] const Field* wishedField() const;
    [[nodiscard]] bool picksEdges() const;
    [[nodiscard]] bool mayPick(const Item& item) const;
    /// Tells the user what to pick.
    [[nodiscard]] QString request() const;

    /// The part as it is before the feature. While an omitted body is being built, a later one stands in for it.
    [[nodiscard]] BodyPtr input() const;
    /// The faces and edges of `input` that it acts on. None for a whole body.
    [[nodiscard]] std::vector<Element> subject() const;
    /// The handle moves to the first, also if that is in the subject already.
    void addToSubject(const std::vector<Element>& elements);
    /// With none left, it goes back to picking.
    void dropFromSubject(const Element& element);
    /// Whether nothing is left of a face or an edge that the feature refers to.
    [[nodiscard]] bool isLost(const Item& item) const;
    /// What people call the item or the word that a parameter has.
    [[nodiscard]] QString labelOf(const QJsonValue& item) const;

    /// The sketch whose regions the feature is made from.
    struct Profile {
        std::shared_ptr<const Guide> guide;
        Transform frame = Transform::Identity(); ///< In the world.
        std::shared_ptr<const figure::Outlines> outlines;
        std::vector<int> chosen; ///< Among its regions.
    };
    /// Whether it makes a new plane or part, and so leaves `placement` alone.
    [[nodiscard]] bool startsObject() const;
    /// One of the words of the field "mode". It asks for a part if it has none to change.
    void setMode(const QString& mode);
    /// The first click takes a region alone, and later ones add or remove it.
    void toggleRegion(int region);

    struct Draft {
        const FeatureKind* kind = nullptr;
        FeatureId feature;
        bool isNew = true;
        QString title;
        Item placement;                              ///< No object until a subject has been picked.
        std::vector<Item> items;                     ///< Empty while an existing feature keeps what it acts on.
        QJsonObject params;                          ///< As `paramsInWorld` gives them.
        QJsonObject suggested;                       ///< Better first values than the kind's own, for this place.
        double scale = 1;                            ///< Shrinks the first values for a small part.
        std::optional<Site> site;                    ///< Of its first face, in the world, once the kernel has given it.
        Transform faceFrame = Transform::Identity(); ///< The site's frame, without an exploded view's shift.
        std::optional<FaceClick> click;              ///< That selected its face.
        std::optional<HoleOrShaft> wall;             ///< If its arrow changes a diameter.
        std::optional<QJsonObject> idleParams;       ///< That would leave the part as it is.
        Element handle;                              ///< The one of its subject that the arrow stands on.
        bool isOpening = false;
        bool isAccepting = false;
        bool isReselected = false; ///< The user has changed the selection since accepting.
        bool isPicking = false;
        Wish wish = Wish::Subject;
        QString wishPath;              ///< Of the field that a face is picked for.
        std::optional<Item> firstLine; ///< While the second is being picked.
        qsizetype place = 0;           ///< The one among `places` that the fields and the handles are for.
        bool addsPlaces = false;       ///< A click adds a place, and does not move one.
        std::map<int, Vec2> spots;     ///< By number, where the places were last built.
        QString focus;                 ///< The label of the field that `focusWanted` means, if not the first.
        QJsonObject offer;             ///< With an error: values that would fit, by path.
        bool isDrawing = false;        ///< A polygon that has yet to be closed.
        QString error;
        QString note;
        std::pair<BodyPtr, BodyPtr> input; ///< An omitted body before the feature, and that body built again.
        ObjectId newObject;                ///< Of a new feature that may start one.
        std::optional<Profile> profile;
        std::vector<Vec3> faultPlaces; ///< With an error: where its cause is, in the world.
    };
    /// Only while it is open.
    [[nodiscard]] const Draft& draft() const { return *draft_; }
    /// Nothing if its expression has no value.
    [[nodiscard]] std::optional<double> numberAt(const QString& path) const;

    /// The field for a polygon that is drawn on the face. Null unless the parameters have chosen one.
    [[nodiscard]] const Field* outlineField() const;

    // Of a hole, pad or pocket. Points are in the frame of its site.
    [[nodiscard]] QList<QJsonObject> places() const { return placesOf(draft_->params); }
    /// Where each place is, whichever way it is held.
    [[nodiscard]] std::vector<Vec2> spots() const;
    /// Where the present place is.
    [[nodiscard]] Vec2 offset() const { return spots().at(draft_->place); }
    /// The two edges that the present place is measured from, or none.
    [[nodiscard]] std::vector<Baseline> baselines() const;
    /// Moves the present place. It keeps its two edges if it has them, and otherwise stays at this point of the part.
    void placeAt(const Vec2& offset);
    /// Holds the present place where it is, by "offset" or by "at".
    void holdBy(const QString& key);
    void choosePlace(qsizetype index);
    /// It is measured from the same two edges as the present one, if that has any.
    void addPlace(const Vec2& offset);
    /// Holds the present place, or another one, by a round edge.
    void placeOnCircle(const Item& circle, const Vec2& centre, bool isAnother);
    /// The last one stays.
    void removePlace(qsizetype index);
    void setAddsPlaces(bool addsPlaces);

    void setParams(const QJsonObject& params);
    void set(const QString& path, const QJsonValue& value);
    void choose(const Choice& choice, std::size_t option);
    void setDrawing(bool isDrawing);
    void takeOffer();

    [[nodiscard]] JobQueue& jobs() { return jobs_; }

signals:
    void changed();
    /// Asks for the keys to go to its first field.
    void focusWanted();

private:
    void open(Draft draft);
    void close();
    void restoreSelection();
    void conclude();
    void commit();
    [[nodiscard]] const Definition& definition() const;
    /// As the document has it. Null for a new one.
    [[nodiscard]] const Feature* stored() const;
    [[nodiscard]] bool hasSubject() const { return draft_->placement.object || draft_->newObject; }
    /// The object whose history has the feature, once it is built.
    [[nodiscard]] Item owner() const { return startsObject() ? Item{draft_->newObject} : draft_->placement; }
    Result<> beginFromSketches(const FeatureKind& kind, const std::vector<Item>& items);
    void aimAtLikelyPart(Draft& draft, const std::vector<Item>& items) const;
    void findProfile();
    void takeShapeOf(const Document& built, const Feature& feature);
    void takeSelectedGuide();
    /// What the feature keeps of an item in its parameters. Null for one that has only just been picked.
    [[nodiscard]] const Operand* operandOf(const QJsonValue& item) const;
    /// Whether a build can no longer use an item in its parameters.
    [[nodiscard]] bool isPickLost(const QJsonValue& item) const;
    [[nodiscard]] std::optional<Baseline> baselineOf(const QJsonValue& item) const;
    [[nodiscard]] Result<> takeSubject(std::vector<Item> items);
    void setSubject(const std::vector<Element>& elements);
    void takeLine(const Item& edge);
    void endPicking(const QString& focus = {});
    void setPlace(const QString& key, const QJsonValue& value);
    void moveTo(const Vec2& offset);
    void copyPlace();
    void rememberSpots(const Feature& feature);
    /// The index of the step whose body is `input`.
    [[nodiscard]] std::size_t stepBefore() const;
    [[nodiscard]] bool lacksInput() const;
    void findInput();
    void showInput();
    void findSite();
    void placeSite(const Site& site);
    void takeSite(const Site& site, const BodyPtr& input, const QStringList& faces);
    void takeWall(const std::optional<HoleOrShaft>& wall);
    void takeIdleParams(const QJsonObject& idle);
    void finishOpening(const Result<>& outcome);
    void requestBuild();
    void dropBuild();
    void cutShort();
    void build();
    void takeBuilt(const Result<Document>& built, const QString& label);
    void showBuilt();
    [[nodiscard]] Result<Reshape> reshape() const;

    Workspace& workspace_;
    const Preferences& preferences_;
    Reports& reports_;
    std::optional<Draft> draft_;
    QJsonObject paramsAtStart_;
    std::vector<Item> selectionAtStart_;
    /// Each request raises it, and the answer to an earlier request is dropped.
    std::uint64_t siteNumber_ = 0;
    bool isBuilding_ = false;
    Done<> whenAccepted_;
    bool isOutdated_ = false; ///< The build under way is of earlier values.
    bool isCutShort_ = false; ///< The form has cancelled it, and not the user.
    QTimer patience_;
    std::optional<std::pair<QString, Document>> built_; ///< With its label, for the parameters as they are.
    std::uint64_t builtOn_ = 0;
    JobQueue jobs_;
};

} // namespace scriber
