#include "model/document/Definition.h"

#include "model/features/Picks.h"

namespace scriber {

const Operand* Feature::operandFor(const QJsonValue& pick) const
{
    const auto found = std::ranges::find(operands, numberOfPick(pick), &Operand::number);
    return found == operands.end() ? nullptr : &*found;
}

const Feature* Definition::find(FeatureId feature) const
{
    const auto found = std::ranges::find(features, feature, &Feature::id);
    return found == features.end() ? nullptr : &*found;
}

Feature* Definition::find(FeatureId feature)
{
    return const_cast<Feature*>(std::as_const(*this).find(feature));
}

QString Definition::tagOf(const QString& face) const
{
    // A mesh's faces have its file's names, such as "Cube.001", which hold no tag.
    const BodyPtr& first = features.front().result;
    return first && first->isMesh() ? QString() : scriber::tagOf(face);
}

const Feature* Definition::makerOf(const QString& face) const
{
    const auto found = std::ranges::find(features, tagOf(face), &Feature::tag);
    return found == features.end() ? nullptr : &*found;
}

std::size_t Definition::rollbackIndex() const
{
    return std::ranges::find(features, true, &Feature::isRolledBack) - features.begin();
}

Feature& Definition::add(Feature feature)
{
    const QString number = QString::number(++issued[feature.kind->name]);
    feature.tag = feature.kind->name + number;
    feature.name = feature.kind->label + u' ' + number;
    return *features.insert(features.begin() + std::ptrdiff_t(rollbackIndex()), std::move(feature));
}

Definition Definition::copy() const
{
    Definition made = *this;
    made.id = DefinitionId::create();
    for (Feature& feature : made.features)
        feature.id = FeatureId::create();
    return made;
}

FeatureId Definition::copyOf(FeatureId feature, const Definition& original) const
{
    const Feature* found = original.find(feature);
    return found ? features[found - original.features.data()].id : feature;
}

QString nameOf(const Feature& feature)
{
    return feature.name.isEmpty() ? feature.kind->label : feature.name;
}

} // namespace scriber
