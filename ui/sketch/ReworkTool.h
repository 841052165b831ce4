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
    /// Makes the change on a copy, unless `inputs` are what they were for the last one. Without any, there is none.
    void preview(const std::vector<double>& inputs, const std::function<Result<>(Sketch&)>& change);
    /// Gives the expression to each new dimension that has its value.
    void noteExpression(Sketch& sketch, const std::optional<Typed>& typed) const;
    /// Commits what is previewed, or says why not.
    void apply();

    Sequel whenApplied_ = Sequel::PutAway;

private:
    QString label_;
    std::vector<double> inputs_;
    std::optional<Result<Sketch>> outcome_;
};

} // namespace scriber::sketching
