#pragma once

#include "picking/Geometry.h"

#include <QStringList>

namespace scriber {

/// Writes STEP text record by record, for what OpenCASCADE never writes. Each call returns its reference, as "#7".
class StepDraft {
    QStringList records_;

public:
    struct Product {
        QString definition;
        QString representation;
        QString origin;
    };

    struct Use {
        QString occurrence;
        QString relation;
    };

    /// An edge, and whether a loop runs along it.
    using Step = std::pair<QString, bool>;

    QString millimetre = add("(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(.MILLI.,.METRE.))");
    /// Of the representations that are added from here on.
    QString lengthUnit = millimetre;
    /// Of the last cube: -x, +x, -y, +y, -z, +z.
    QStringList cubeFaces;

    QString add(const QString& record);
    [[nodiscard]] QByteArray text() const;

    QString point(const Vec3& place);
    /// A zero vector is left unset.
    QString direction(const Vec3& axis);
    QString axes(const Vec3& origin, const Vec3& z = Vec3::UnitZ(), const Vec3& x = Vec3::UnitX());
    QString transformation(const Vec3& origin, const Vec3& x, const Vec3& y, const Vec3& z, double scale);
    QString unit(const QString& name, double factor, const QString& of);

    QString vertex(const Vec3& place);
    /// Anticlockwise about `normal`.
    QString arc(const QString& from, const QString& to, const Vec3& centre, const Vec3& normal, double radius);
    QString bound(const std::vector<Step>& steps);
    QString face(const QStringList& bounds, const QString& surface, bool isSameSense = true);
    QString plane(const Vec3& origin, const Vec3& normal);
    QString solid(const QStringList& faces, const QString& name = {});
    /// Of side 10, from `corner` up.
    QString cube(const QString& name = {}, const Vec3& corner = Vec3::Zero(), bool sharesEdges = true);

    QString representation(const QStringList& items);
    Product product(const QString& name, const QStringList& items = {});
    /// `placement` is where the part's origin goes.
    Use use(const Product& holder, const Product& part, const QString& placement, const QString& name = {});
    Use useThrough(const Product& holder, const Product& part, const QString& transformation, const QString& name = {});
    QString mapped(const QString& representation, const QString& origin, const QString& target);

    /// A style assignment.
    QString style(const Vec3& rgb, double transparency = 0);
    QString styled(const QString& item, const QString& style);
    QString styledWithin(const QStringList& relations, const QString& item, const QString& style);
};

/// "Row" holds cubes called "Cube 0" and so on, 20 apart along X. Each is a product of its own, with a red top.
/// `lastSolid` may stand in for the last one's solid.
QByteArray rowOfCubes(int count, const std::function<QString(StepDraft&)>& lastSolid = {});

} // namespace scriber
