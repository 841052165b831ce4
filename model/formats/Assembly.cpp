#include "model/formats/Assembly.h"

#include "model/formats/PlacementGraph.h"
#include "model/shape/Transforms.h"

namespace scriber {

std::optional<Color> mainColorAmong(const ColorShares& shares)
{
    return shares.contains(std::nullopt)
               ? std::nullopt
               : std::ranges::max_element(shares, {}, &ColorShares::value_type::second)->first;
}

QStringList AssemblyData::warningTexts() const
{
    QStringList texts;
    for (const Warning& warning : warnings)
        texts.append(warning.text);
    return texts;
}

std::vector<Occurrence> AssemblyData::adopt(AssemblyData other)
{
    const auto firstProduct = std::uint32_t(products.size());
    for (Product& product : other.products) {
        if (product.body)
            *product.body += bodies.size();
        for (Occurrence& child : product.children)
            child.product += firstProduct;
    }
    for (Occurrence& root : other.roots)
        root.product += firstProduct;
    for (Warning& warning : other.warnings)
        for (std::uint32_t& product : warning.products)
            product += firstProduct;
    for (PartOrder& order : other.orders) {
        order.body += bodies.size();
        order.excerpt += excerpts.size();
    }
    std::ranges::move(other.excerpts, std::back_inserter(excerpts));
    std::ranges::move(other.orders, std::back_inserter(orders));
    std::ranges::move(other.bodies, std::back_inserter(bodies));
    std::ranges::move(other.products, std::back_inserter(products));
    std::ranges::move(other.warnings, std::back_inserter(warnings));
    return std::move(other.roots);
}

void AssemblyData::attributeWarningsTo(const QString& file)
{
    const QString preface = Text::tr("In %1: ").arg(file);
    for (Warning& warning : warnings)
        warning.text.prepend(preface);
    for (PartOrder& order : orders)
        order.preface.prepend(preface);
}

Result<> AssemblyData::check() const
{
    const auto isPossible = [this](const Occurrence& use) {
        return use.product < products.size() && isUsable(use.placement) && use.opacity >= 0 && use.opacity <= 1;
    };
    bool isSound = std::ranges::all_of(roots, isPossible);
    for (const Product& product : products)
        isSound = isSound && std::ranges::all_of(product.children, isPossible) &&
                  (!product.body || (*product.body < bodies.size() && product.children.empty()));
    for (const Warning& warning : warnings)
        isSound = isSound &&
                  std::ranges::all_of(warning.products, [&](std::uint32_t each) { return each < products.size(); });
    for (const PartOrder& order : orders)
        isSound = isSound && order.body < bodies.size() && order.excerpt < excerpts.size();
    if (!isSound)
        return failure(Text::tr("One of its placements is impossible."));
    return checkProductTree(products, roots);
}

std::vector<std::vector<std::uint32_t>> AssemblyData::productsOfBodies() const
{
    std::vector<std::vector<std::uint32_t>> holders(bodies.size());
    for (std::uint32_t product = 0; product < products.size(); ++product)
        if (const auto body = products[product].body)
            holders[*body].push_back(product);
    return holders;
}

void AssemblyData::forEachPart(const std::function<void(const Product&, const Occurrence&)>& visit) const
{
    const auto walk = [&](const auto& self, Occurrence use, const Occurrence& above) -> void {
        const Product& product = products[use.product];
        use.placement = above.placement * use.placement;
        use.color = use.color ? use.color : above.color;
        use.visible = use.visible && above.visible;
        use.opacity *= above.opacity;
        if (product.body) {
            use.color = use.color ? use.color : bodies[*product.body].shape.color;
            visit(product, use);
        }
        for (const Occurrence& child : product.children)
            self(self, child, use);
    };
    for (const Occurrence& root : roots)
        walk(walk, root, {});
}

} // namespace scriber
