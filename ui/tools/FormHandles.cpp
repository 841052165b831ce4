#include "model/base/JsonValues.h"
#include "model/features/Params.h"
#include "model/figure/Regions.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/PointerTool.h"

namespace scriber {
namespace {

/// What the pointer and the keys do in the view while a feature's form is open: they drag the arrow, place a hole, pad
/// or pocket, or draw a polygon.
class FormHandles : public PointerTool {
public:
    explicit FormHandles(const ToolContext& context);

    bool hover(std::optional<DevicePixel> at) override;
    void press(DevicePixel at) override;
    void drag(DevicePixel to) override;
    void release(Qt::KeyboardModifiers modifiers) override;
    void cancel() override;
    /// Takes Enter and Escape, and while drawing also digits and Backspace.
    bool key(int key) override;
    [[nodiscard]] Mode mode() const override;
    [[nodiscard]] bool picksEdges() const override { return form_.picksEdges(); }
    [[nodiscard]] bool mayPick(const Item& item) const override { return form_.mayPick(item); }
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Marks marks() const override;

private:
    struct ArrowDrag {
        DevicePixel start;
        double value;
        Vec2 pixelsPerUnit;
    };
    /// A press on the face, which is a click until it has travelled.
    struct Placing {
        DevicePixel start;
        Vec2 target;
        std::optional<qsizetype> place; ///< That was under it.
        bool isDrag = false;
    };
    struct Arrow {
        Vec2 tail;
        Vec2 pixelsPerUnit;
        double value;
    };

    /// Whether clicks are the form's, and so select nothing.
    [[nodiscard]] bool ownsPointer() const { return form_.isOpen() && !form_.isPicking() && !form_.isAccepting(); }
    [[nodiscard]] const Site* site() const;
    [[nodiscard]] bool isDrawing() const { return ownsPointer() && form_.draft().isDrawing; }
    [[nodiscard]] std::vector<Vec2> corners() const;
    [[nodiscard]] std::optional<Arrow> arrow() const;
    [[nodiscard]] std::optional<Arrow> arrowOnEdge(double value) const;
    [[nodiscard]] std::array<Vec2, 2> lineOf(const Arrow& arrow) const;
    [[nodiscard]] bool isOnArrow(DevicePixel at) const;
    [[nodiscard]] std::optional<Vec2> onScreen(const Vec2& onFace) const;
    [[nodiscard]] std::vector<Vec2> snapPoints() const;
    /// Takes a point of the face to the two numbers that are shown for it, and that snap to round ones.
    [[nodiscard]] Eigen::Affine2d toFigures() const;
    /// Where a click would land, snapped and in the face's frame. Nothing where a click would do nothing.
    [[nodiscard]] std::optional<Vec2> targetAt(DevicePixel at) const;
    [[nodiscard]] std::optional<qsizetype> placeUnder(DevicePixel at) const;
    [[nodiscard]] Marks marksOfPlaces() const;
    void dragPlace(DevicePixel to);
    void clickPlace(const Placing& click, Qt::KeyboardModifiers modifiers);
    void addCorner(const Vec2& corner);
    void setCorners(const std::vector<Vec2>& corners);
    void closePolygon();
    bool typeWhileDrawing(int key);

    FeatureForm& form_;
    std::optional<DevicePixel> pointer_;
    std::optional<ArrowDrag> arrowDrag_;
    std::optional<Placing> placing_;
    QString typedLength_;
};

FormHandles::FormHandles(const ToolContext& context) : PointerTool(context), form_(context.form)
{
    connect(&form_, &FeatureForm::changed, this, [this] {
        if (!isDrawing())
            typedLength_.clear();
        if (!ownsPointer()) {
            arrowDrag_.reset();
            placing_.reset();
        }
        emit changed();
    });
}

Mode FormHandles::mode() const
{
    // A command that waits for the form must find the selection that it was given.
    return !form_.isOpen() ? Mode::Editing : ownsPointer() || form_.isAwaited() ? Mode::Viewing : Mode::Selecting;
}

QString FormHandles::hint() const
{
    if (!form_.isOpen())
        return {};
    const FeatureForm::Draft& draft = form_.draft();
    if (draft.isAccepting)
        return Text::tr("Building %1…").arg(draft.title);
    if (draft.isPicking)
        return form_.request();
    if (draft.isDrawing)
        return Text::tr("Click the corners. Enter closes the polygon, Escape cancels.");
    const QString first =
        draft.addsPlaces         ? Text::tr("Click the face to add a place, or a place to remove it. ")
        : draft.kind->isPlaced() ? Text::tr("Click the face to place it. Shift+click adds a place. ")
        : draft.kind->takesEdges() && !form_.subject().empty()
            ? Text::tr("Click more edges, or double-click a chain or a face. Ctrl+click removes one. ")
        : draft.profile && draft.profile->outlines->regions.size() > 1
            ? Text::tr("Click a region to take it alone, then others to add or remove them. ")
        : draft.site && !draft.kind->arrow.path.isEmpty() ? Text::tr("Drag the arrow, or type. ")
                                                          : QString();
    return first + Text::tr("Enter accepts, Escape cancels.");
}

const Site* FormHandles::site() const
{
    return ownsPointer() && form_.draft().site ? &*form_.draft().site : nullptr;
}

std::vector<Vec2> FormHandles::corners() const
{
    std::vector<Vec2> points;
    for (const QJsonValue point : valueAt(form_.draft().params, form_.outlineField()->path).toArray())
        points.push_back(numbersIn<2>(point).value_or(Vec2::Zero()));
    return points;
}

std::optional<FormHandles::Arrow> FormHandles::arrow() const
{
    if (!site() || isDrawing())
        return std::nullopt;
    const FeatureKind::Arrow& spec = form_.draft().kind->arrow;
    const auto value = form_.numberAt(spec.path);
    if (!value)
        return std::nullopt;
    const Vec3 along = site()->frame.linear().col(2) * spec.sense;
    const Vec2 offset = form_.draft().kind->isPlaced() ? form_.offset() : Vec2(0, 0);
    if (form_.draft().handle.kind == Element::Edge)
        return arrowOnEdge(*value);
    const Vec3 tail = site()->frame * Vec3(offset.x(), offset.y(), 0) + *value * along;
    const auto way = view_.pixelsAlong(tail, along);
    return way ? std::optional(Arrow{*view_.camera().project(tail), *way, *value}) : std::nullopt;
}

/// It is square to the edge on the screen, since its true direction often lies along the edge there. It leaves the edge
/// only to follow the pointer.
std::optional<FormHandles::Arrow> FormHandles::arrowOnEdge(double value) const
{
    const Vec3 foot = site()->frame.translation();
    const auto edge = view_.pixelsAlong(foot, site()->frame.linear().col(0));
    const auto away = view_.pixelsAlong(foot, site()->frame.linear().col(2));
    if (!edge || !away)
        return std::nullopt;
    const Vec2 square = edge->unitOrthogonal();
    const Vec2 way = square * std::copysign(view_.pixelRatio() / view_.unitsPerPixel(foot), square.dot(*away));
    return Arrow{*view_.camera().project(foot) + (arrowDrag_ ? value - arrowDrag_->value : 0) * way, way, value};
}

std::array<Vec2, 2> FormHandles::lineOf(const Arrow& arrow) const
{
    return view_.arrowFrom(arrow.tail, arrow.pixelsPerUnit * (arrow.value < 0 ? -1 : 1));
}

bool FormHandles::isOnArrow(DevicePixel at) const
{
    const auto shown = arrow();
    return shown && view_.isOnArrow(lineOf(*shown), at);
}

std::optional<Vec2> FormHandles::onScreen(const Vec2& onFace) const
{
    return view_.camera().project(site()->frame * Vec3(onFace.x(), onFace.y(), 0));
}

std::vector<Vec2> FormHandles::snapPoints() const
{
    std::vector<Vec2> points = isDrawing() ? corners() : std::vector<Vec2>();
    points.resize(std::min<std::size_t>(points.size(), 1));
    points.emplace_back(0, 0);
    std::ranges::copy(site()->circleCentres, std::back_inserter(points));
    if (isDrawing())
        std::ranges::copy(site()->corners, std::back_inserter(points));
    return points;
}

Eigen::Affine2d FormHandles::toFigures() const
{
    const std::vector<Baseline> lines = form_.baselines();
    return lines.empty() ? Eigen::Affine2d::Identity() : toDistancesFrom(lines[0], lines[1]);
}

std::optional<Vec2> FormHandles::targetAt(DevicePixel at) const
{
    if (!site() || !form_.draft().kind->isPlaced())
        return std::nullopt;
    const Ray ray = view_.camera().ray(at);
    const Transform toFace = site()->frame.inverse();
    const double distance = -(toFace * ray.origin).z() / (toFace.linear() * ray.direction).z();
    if (!std::isfinite(distance) || distance <= 0)
        return std::nullopt;
    const Vec2 free = (toFace * ray.at(distance)).head<2>();
    const double unit = view_.unitsPerPixel(ray.at(distance));
    if (!isDrawing() && !placing_ && (free.cwiseAbs() - site()->extent / 2).maxCoeff() > snapRadius * unit)
        return std::nullopt;

    const std::vector<Vec2> drawn = isDrawing() ? corners() : std::vector<Vec2>();
    // It snaps into line with the centre and the other places, or with the first or the last corner.
    std::vector<Vec2> guides = drawn.empty() ? form_.spots() : std::vector{drawn.front(), drawn.back()};
    if (drawn.empty() && (placing_ || !form_.draft().addsPlaces))
        guides.erase(guides.begin() + form_.draft().place);
    if (drawn.empty())
        guides.emplace_back(0, 0);
    const Eigen::Affine2d toFigures = this->toFigures();
    for (Vec2& guide : guides)
        guide = toFigures * guide;
    Vec2 target = toFigures.inverse() * onGrid(toFigures * free, guides, unit, view_.unit());
    double nearest = snapRadius * view_.pixelRatio();
    for (const Vec2& point : snapPoints())
        if (const auto pixel = onScreen(point); pixel && (*pixel - at.centre()).norm() < nearest) {
            nearest = (*pixel - at.centre()).norm();
            target = point.unaryExpr([](double value) { return roundedTo(value, 1e-9); });
        }
    if (const double length = typedLength_.toDouble() * view_.unit().millimetres;
        length > 0 && !drawn.empty() && target != drawn.back())
        target = drawn.back() + length * (target - drawn.back()).normalized();
    return target;
}

std::optional<qsizetype> FormHandles::placeUnder(DevicePixel at) const
{
    const std::vector<Vec2> spots = site() && form_.draft().kind->isPlaced() ? form_.spots() : std::vector<Vec2>();
    for (qsizetype index = 0; index < std::ssize(spots); ++index)
        if (const auto pixel = onScreen(spots[index]);
            pixel && (*pixel - at.centre()).norm() < snapRadius * view_.pixelRatio())
            return index;
    return std::nullopt;
}

/// The numbers of several places, and the present one's distances from its edges.
Marks FormHandles::marksOfPlaces() const
{
    if (!form_.draft().kind->isPlaced() || isDrawing())
        return {};
    Marks marks;
    const Vec2 spot = form_.offset();
    for (const Baseline& line : form_.baselines()) {
        const auto from = onScreen(spot);
        const auto to = onScreen(spot - line.distanceTo(spot) * line.inward);
        if (from && to)
            marks.insert(marks.end(), {{Mark::Span, {*from, *to}},
                                       {.shape = Mark::Label,
                                        .points = {*to + 30 * view_.pixelRatio() * (*to - *from).normalized()},
                                        .text = view_.unit().length(line.distanceTo(spot))}});
    }
    const QList<QJsonObject> places = form_.places();
    const std::vector<Vec2> spots = form_.spots();
    for (qsizetype index = 0; index < places.size() && places.size() > 1; ++index)
        if (const auto pixel = onScreen(spots[index]))
            marks.insert(marks.end(), {{Mark::Cross, {*pixel}, Mark::Accent, index == form_.draft().place},
                                       {.shape = Mark::Label,
                                        .points = {*pixel - view_.pixelRatio() * Vec2(16, 16)},
                                        .text = QString::number(places[index]["number"].toInt())}});
    return marks;
}

Marks FormHandles::marks() const
{
    if (!site())
        return {};
    const auto projected = [this](const std::vector<Vec2>& points) {
        std::vector<Vec2> pixels;
        for (const Vec2& point : points)
            if (const auto pixel = onScreen(point))
                pixels.push_back(*pixel);
        return pixels;
    };
    const auto readout = [this](const Vec2& beside, const QString& text) {
        return Mark{.shape = Mark::Readout, .points = {beside + view_.pixelRatio() * Vec2(16, -12)}, .text = text};
    };
    const DisplayUnit unit = view_.unit();
    const bool isArrowActive = arrowDrag_ || (!placing_ && pointer_ && isOnArrow(*pointer_));
    const auto target = pointer_ && !isArrowActive ? targetAt(*pointer_) : std::nullopt;
    const std::vector<Vec2> drawn = isDrawing() ? corners() : std::vector<Vec2>();

    Marks marks{{Mark::Line, projected(drawn)}};
    if (form_.draft().kind->isPlaced())
        marks.push_back({Mark::Dots, projected(snapPoints())});
    std::ranges::copy(marksOfPlaces(), std::back_inserter(marks));
    if (const auto pixel = target ? onScreen(*target) : std::nullopt) {
        const Vec2 figures = toFigures() * *target;
        QString text = QStringLiteral("%1   %2").arg(unit.number(figures.x()), unit.length(figures.y()));
        if (!drawn.empty()) {
            marks.front().points.push_back(*pixel);
            text = typedLength_.isEmpty() ? unit.length((*target - drawn.back()).norm())
                                          : typedLength_ + u'▏' + unit.symbol;
        }
        marks.push_back({Mark::Cross, {*pixel}});
        marks.push_back(readout(*pixel, text));
    }
    if (const auto shown = arrow()) {
        const auto [tail, head] = lineOf(*shown);
        marks.push_back({Mark::Arrow, {tail, head}, Mark::Accent, isArrowActive});
        if (arrowDrag_)
            marks.push_back(readout(head, unit.length(shown->value)));
    }
    return marks;
}

void FormHandles::press(DevicePixel at)
{
    if (isOnArrow(at)) {
        arrowDrag_ = ArrowDrag{at, arrow()->value, arrow()->pixelsPerUnit};
        emit changed();
    } else if (isDrawing()) {
        addCorner(*targetAt(at));
    } else {
        placing_ = Placing{at, targetAt(at).value_or(Vec2(0, 0)), placeUnder(at)};
    }
}

void FormHandles::drag(DevicePixel to)
{
    pointer_ = to;
    if (arrowDrag_) {
        const FeatureKind& kind = *form_.draft().kind;
        const Vec2& way = arrowDrag_->pixelsPerUnit;
        const double step = view_.unit().step(finestGrid * view_.pixelRatio() / way.norm());
        const double value = roundedTo(
            arrowDrag_->value + (to.centre() - arrowDrag_->start.centre()).dot(way) / way.squaredNorm(), step);
        const Field& field = *fieldAt(kind.fields, kind.arrow.path);
        if (value != 0 || field.range == Field::Positive)
            form_.set(field.path, field.range == Field::Positive ? std::max(value, step) : value);
    } else if (placing_) {
        dragPlace(to);
    }
    emit changed();
}

void FormHandles::dragPlace(DevicePixel to)
{
    constexpr double clickTravel = 4;
    if (!placing_->isDrag && (to.centre() - placing_->start.centre()).norm() <= clickTravel * view_.pixelRatio())
        return;
    if (!std::exchange(placing_->isDrag, true)) {
        if (placing_->place)
            form_.choosePlace(*placing_->place);
        else if (form_.draft().addsPlaces)
            form_.addPlace(placing_->target);
    }
    if (const auto target = targetAt(to))
        form_.placeAt(*target);
}

void FormHandles::clickPlace(const Placing& click, Qt::KeyboardModifiers modifiers)
{
    const bool toggles = form_.draft().addsPlaces || modifiers.testFlag(Qt::ControlModifier);
    if (click.place && toggles)
        form_.removePlace(*click.place);
    else if (click.place && form_.places().size() > 1)
        form_.choosePlace(*click.place);
    else if (!click.place && (toggles || modifiers.testFlag(Qt::ShiftModifier)))
        form_.addPlace(click.target);
    else
        form_.placeAt(click.target);
}

void FormHandles::release(Qt::KeyboardModifiers modifiers)
{
    if (placing_ && !placing_->isDrag)
        clickPlace(Placing(*placing_), modifiers);
    cancel();
}

void FormHandles::cancel()
{
    const bool wasDragging = arrowDrag_ || placing_;
    arrowDrag_.reset();
    placing_.reset();
    if (wasDragging) {
        emit changed();
        emit form_.focusWanted();
    }
}

bool FormHandles::hover(std::optional<DevicePixel> at)
{
    if (std::exchange(pointer_, at) != at && site())
        emit changed();
    return at && (isOnArrow(*at) || targetAt(*at) || (!isDrawing() && placeUnder(*at)));
}

void FormHandles::setCorners(const std::vector<Vec2>& corners)
{
    QJsonArray points;
    for (const Vec2& corner : corners)
        points.append(QJsonArray{corner.x(), corner.y()});
    typedLength_.clear();
    form_.set(form_.outlineField()->path, points);
}

void FormHandles::addCorner(const Vec2& corner)
{
    std::vector<Vec2> drawn = corners();
    const auto isAt = [&](const Vec2& other) { return (other - corner).norm() < 1e-6; };
    if (!drawn.empty() && (isAt(drawn.front()) || isAt(drawn.back()))) {
        closePolygon();
    } else {
        drawn.push_back(corner);
        setCorners(drawn);
    }
}

/// The first corner becomes the point by which the polygon is placed, unless edges hold that or there are several.
void FormHandles::closePolygon()
{
    std::vector<Vec2> drawn = corners();
    if (drawn.size() < 3)
        return;
    const bool keepsPlace = form_.places().size() > 1 || form_.places().constFirst().contains("from");
    const Vec2 place = keepsPlace ? form_.offset() : drawn.front();
    for (Vec2& corner : drawn)
        corner = (corner - place).unaryExpr([](double value) { return roundedTo(value, 1e-9); });
    setCorners(drawn);
    if (!keepsPlace)
        form_.placeAt(place);
    form_.setDrawing(false);
}

bool FormHandles::typeWhileDrawing(int key)
{
    std::vector<Vec2> drawn = corners();
    if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Period || key == Qt::Key_Comma) {
        typedLength_ += key == Qt::Key_Comma ? u'.' : QChar(key);
    } else if (key == Qt::Key_Backspace && !typedLength_.isEmpty()) {
        typedLength_.chop(1);
    } else if (key == Qt::Key_Backspace && !drawn.empty()) {
        drawn.pop_back();
        setCorners(drawn);
    } else {
        return false;
    }
    emit changed();
    return true;
}

bool FormHandles::key(int key)
{
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // Once the form is accepted, Escape is for the selection.
    if (form_.isAccepting())
        return isEnter;
    if (!form_.isOpen() || (!isEnter && key != Qt::Key_Escape))
        return isDrawing() && typeWhileDrawing(key);
    if (!isEnter && form_.isPicking())
        form_.abandonPicking();
    else if (!isEnter)
        form_.cancel();
    else if (form_.isPicking())
        form_.finishPicking();
    else if (!isDrawing())
        form_.accept();
    else if (typedLength_.isEmpty())
        closePolygon();
    else if (const auto target = pointer_ ? targetAt(*pointer_) : std::nullopt)
        addCorner(*target);
    return true;
}

} // namespace

ToolPtr formHandlesTool(const ToolContext& context)
{
    return std::make_unique<FormHandles>(context);
}

} // namespace scriber
