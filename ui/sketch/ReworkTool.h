#pragma once

#include "ui/sketch/SketchTool.h"

namespace scriber::sketching {

/// The base of the tools that show a change to the whole sketch before they make it.
class ReworkTool : public SketchTool {
public:
    ReworkTool(Bench& bench, QString label) : SketchTool(bench), label_(std::move(label)) {}

    bool accept() override;
    /// What the change would add.
    [[nodiscard]] Marks marks() const override;

protected:
    using Change = std::function<Result<>(Sketch&)>;

    /// Keeps the change for `apply`, and shows what it adds, unless `inputs` are what they were for the last one.
    /// Without any, there is none.
    void preview(const std::vector<double>& inputs, const Change& change)
    {
        preview(inputs, change, open_.sketch(), change);
    }
    /// Likewise, but shows what a like change adds to a smaller sketch, which is quick enough for every move.
    void preview(const std::vector<double>& inputs, const Change& change, const Sketch& sample, const Change& ofSample);
    /// Gives the expression to each new dimension that has its value.
    void noteExpression(Sketch& sketch, const std::optional<Typed>& typed) const;
    /// Commits what is previewed, or says why not.
    void apply();

    Sequel whenApplied_ = Sequel::PutAway;

private:
    QString label_;
    std::vector<double> inputs_;
    Change change_;
    std::vector<Entity> added_;
};

} // namespace scriber::sketching
