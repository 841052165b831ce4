#include "app/script/ViewApi.h"

#include "app/Json.h"

#include <QImageWriter>

namespace scriber {
namespace {

const QStringList testNames{"geometry", "box"};

} // namespace

DevicePixel toPixel(const QJSValue& x, const QJSValue& y)
{
    const auto whole = [](double value) { return int(std::floor(std::clamp(value, -1e9, 1e9))); };
    return {whole(toNumber(x, QStringLiteral("x"))), whole(toNumber(y, QStringLiteral("y")))};
}

QJsonValue ViewApi::size() const
{
    return QJsonArray{view_.camera().size().width, view_.camera().size().height};
}

QJsonValue ViewApi::camera() const
{
    const Camera& camera = view_.camera();
    QJsonObject json{
        {"eye", toJson(camera.pose().eye)}, {"target", toJson(camera.pose().target)}, {"up", toJson(camera.pose().up)}};
    if (camera.isOrthographic())
        json["orthoHeight"] = camera.lens().orthoHeight;
    else
        json["fovY"] = camera.lens().fovY;
    return json;
}

QJsonValue ViewApi::screenOrigin() const
{
    return guarded([&]() -> QJsonValue {
        const QPoint origin = window().viewportOnScreen();
        return QJsonArray{origin.x(), origin.y()};
    });
}

QJSValue ViewApi::marqueeTest() const
{
    return testNames[int(view_.marqueeTest())];
}

void ViewApi::setMarqueeTest(const QJSValue& test)
{
    guarded([&] { view_.setMarqueeTest(MarqueeTest(toChoice(test, testNames, "The marquee's test"))); });
}

void ViewApi::resize(const QJSValue& width, const QJSValue& height)
{
    guarded([&] {
        const Vec2 wanted(toNumber(width, "The width"), toNumber(height, "The height"));
        if (wanted.minCoeff() < 1 || wanted.maxCoeff() > 16384)
            throw ScriptError{QStringLiteral("A viewport's width and height must be from 1 to 16384 pixels.")};
        const DeviceSize size{int(wanted.x()), int(wanted.y())};
        if (window_)
            window_->resizeViewport(size);
        else
            view_.setViewport(size, 1);
    });
}

void ViewApi::setCamera(const QJSValue& settings)
{
    guarded([&] {
        auto fields = toFields(settings, "The camera");
        Pose pose = view_.camera().pose();
        for (const auto& [key, point] :
             {std::pair("eye", &pose.eye), std::pair("target", &pose.target), std::pair("up", &pose.up)})
            if (fields.contains(key))
                *point = toPoint(fields.take(key), key);
        Lens lens = view_.camera().lens();
        if (fields.contains("fovY"))
            lens = {Projection::Perspective, toNumber(fields.take("fovY"), "fovY"), lens.orthoHeight};
        if (fields.contains("orthoHeight"))
            lens = {Projection::Orthographic, lens.fovY, toNumber(fields.take("orthoHeight"), "orthoHeight")};

        if (!fields.empty())
            throw ScriptError{QStringLiteral("A camera has no \"%1\".").arg(fields.firstKey())};
        if (!pose.isValid())
            throw ScriptError{QStringLiteral(
                "The eye must be apart from the target, and \"up\" must not lie along the line between them.")};
        if (!lens.isValid())
            throw ScriptError{
                QStringLiteral("fovY must be between 0 and 180 degrees, and orthoHeight more than zero.")};
        view_.setCamera({pose, lens, view_.camera().size()});
    });
}

QJsonValue ViewApi::pick(const QJSValue& x, const QJSValue& y) const
{
    return guarded([&]() -> QJsonValue {
        const auto pick = view_.pick(toPixel(x, y));
        if (!pick)
            return QJsonValue::Null;
        QJsonObject json = toJson(pick->item);
        json["triangle"] = qint64(pick->hit.triangle);
        json["point"] = toJson(pick->hit.point);
        json["normal"] = toJson(pick->hit.normal);
        json["distance"] = pick->hit.distance;
        return json;
    });
}

QJsonValue ViewApi::project(const QJSValue& point) const
{
    return guarded([&]() -> QJsonValue {
        const auto position = view_.camera().project(toPoint(point, "A point"));
        return position ? QJsonValue(QJsonArray{position->x(), position->y()}) : QJsonValue::Null;
    });
}

void ViewApi::grab(const QJSValue& path)
{
    guarded([&] {
        QImageWriter writer(toText(path, "A path"));
        if (!writer.write(window().grabViewport()))
            throw ScriptError{QStringLiteral("Cannot write %1: %2.").arg(writer.fileName(), writer.errorString())};
    });
}

MainWindow& ViewApi::window() const
{
    if (!window_)
        throw ScriptError{QStringLiteral("This needs the window: use \"scriber run --window\".")};
    return *window_;
}

} // namespace scriber
