#include "model/solver/Jacobian.h"

#include <Eigen/SparseCholesky>

#include <algorithm>
#include <random>
#include <utility>

namespace scriber::solver {
namespace {

using Sparse = Eigen::SparseMatrix<double>;
using Cell = Eigen::Triplet<double>;

/// Just above rounding. It keeps the factor finite where rows depend on each other.
constexpr double leastShift = 1e-14;
/// The rows of one column make a dense block of J Jᵀ. So a longer column is split into copies, which further rows
/// keep equal. Those rows form a shallow tree, since a long chain of them would be too supple to tell from a freedom.
constexpr int longestColumn = 16;
constexpr int longestCopy = 3;

/// A row with a smaller pivot has no direction of its own to speak of.
constexpr double leastClearPivot = 1e-10;

/// In how many equations each column is read.
std::vector<int> columnLengths(std::span<const Equation* const> equations, const std::vector<int>& columns,
                               std::size_t columnCount)
{
    std::vector<int> lengths(columnCount);
    std::vector<const Equation*> lastReaders(columnCount);
    for (const Equation* equation : equations)
        for (const Unknown unknown : equation->reads)
            if (const int column = columns[unknown];
                column >= 0 && std::exchange(lastReaders[column], equation) != equation)
                ++lengths[column];
    return lengths;
}

int slotOf(Sparse& matrix, int row, int column)
{
    return int(&matrix.coeffRef(row, column) - matrix.valuePtr());
}

/// Calls `visit(a, b)` for each pair of stored entries of one column, with a's row at or below b's.
template <class Visit>
void forEachPair(const Sparse& matrix, const Visit& visit)
{
    const int* starts = matrix.outerIndexPtr();
    for (int column = 0; column < matrix.cols(); ++column)
        for (int a = starts[column]; a < starts[column + 1]; ++a)
            for (int b = starts[column]; b <= a; ++b)
                visit(a, b);
}

} // namespace

struct Jacobian::Matrices {
    /// Where an entry of `Slopes::directions` goes.
    struct Entry {
        int read;
        int slot;
        double scale;
    };

    int rowCount = 0;
    std::vector<double> scales;
    /// For each column of `jacobian`, the column that it is a copy of. The first ones are those columns themselves.
    std::vector<int> originals;
    std::vector<Entry> entries;
    Sparse jacobian;
    /// The values of `jacobian` with only the rows that join copies filled in.
    std::vector<double> links;
    Sparse product;
    std::vector<int> productSlots;
    Eigen::SimplicialLDLT<Sparse> cholesky;

    void layOutProduct()
    {
        const int* rows = jacobian.innerIndexPtr();
        std::vector<Cell> cells;
        forEachPair(jacobian, [&](int a, int b) { cells.emplace_back(rows[a], rows[b], 0); });
        const std::size_t pairCount = cells.size();
        for (int row = 0; row < jacobian.rows(); ++row)
            cells.emplace_back(row, row, 0);
        product.resize(jacobian.rows(), jacobian.rows());
        product.setFromTriplets(cells.begin(), cells.end());
        productSlots.reserve(pairCount);
        for (const Cell& cell : std::span(cells).first(pairCount))
            productSlots.push_back(slotOf(product, cell.row(), cell.col()));
        cholesky.analyzePattern(product);
    }

    void factorWith(double shift)
    {
        // Rounding can cancel the shift exactly, which leaves a zero pivot.
        do {
            cholesky.setShift(shift);
            cholesky.factorize(product);
            shift *= 2;
        } while (cholesky.info() != Eigen::Success && shift < 1);
    }

    [[nodiscard]] std::vector<double> moveFrom(const Eigen::VectorXd& scaled) const
    {
        std::vector<double> move(scales.size());
        for (std::size_t column = 0; column < move.size(); ++column)
            move[column] = scaled[Eigen::Index(column)] * scales[column];
        return move;
    }
};

Jacobian::Jacobian(std::span<const Equation* const> equations, const std::vector<int>& columns,
                   const std::vector<double>& inertias)
    : matrices_(std::make_unique<Matrices>())
{
    Matrices& m = *matrices_;
    m.rowCount = int(equations.size());
    for (const double inertia : inertias) {
        m.originals.push_back(int(m.scales.size()));
        m.scales.push_back(1 / std::sqrt(inertia));
    }

    std::vector<Cell> cells;
    // For each column that is split, its copies after the first.
    std::map<int, std::vector<int>> splits;
    std::vector<int> copies = m.originals;
    const std::vector<int> lengths = columnLengths(equations, columns, inertias.size());
    std::vector<int> filled(inertias.size());
    std::vector<int> lastRows(inertias.size(), -1);
    int rowCount = m.rowCount;
    int read = -1;
    for (int row = 0; row < m.rowCount; ++row) {
        for (const Unknown unknown : equations[row]->reads) {
            ++read;
            const int column = columns[unknown];
            if (column < 0)
                continue;
            if (lengths[column] > longestColumn && std::exchange(lastRows[column], row) != row &&
                ++filled[column] % longestCopy == 0) {
                std::vector<int>& split = splits[column];
                const std::size_t parent = split.size() & (split.size() + 1);
                cells.emplace_back(rowCount, parent == 0 ? column : split[parent - 1], 0.5);
                copies[column] = split.emplace_back(int(m.originals.size()));
                m.originals.push_back(column);
                cells.emplace_back(rowCount++, copies[column], -0.5);
            }
            m.entries.push_back({read, int(cells.size()), m.scales[column]});
            cells.emplace_back(row, copies[column], 0);
        }
    }
    m.jacobian.resize(rowCount, Eigen::Index(m.originals.size()));
    m.jacobian.setFromTriplets(cells.begin(), cells.end());
    for (Matrices::Entry& entry : m.entries)
        entry.slot = slotOf(m.jacobian, cells[entry.slot].row(), cells[entry.slot].col());
    m.links.assign(m.jacobian.valuePtr(), m.jacobian.valuePtr() + m.jacobian.nonZeros());
    if (m.rowCount > 0)
        m.layOutProduct();
}

Jacobian::~Jacobian() = default;

void Jacobian::factor(const Slopes& slopes, double damping)
{
    Matrices& m = *matrices_;
    if (m.rowCount == 0)
        return;
    double* values = m.jacobian.valuePtr();
    std::ranges::copy(m.links, values);
    for (const Matrices::Entry& entry : m.entries)
        values[entry.slot] += slopes.directions()[entry.read] * entry.scale;

    double* products = m.product.valuePtr();
    std::fill_n(products, m.product.nonZeros(), 0.0);
    const int* slot = m.productSlots.data();
    forEachPair(m.jacobian, [&](int a, int b) { products[*slot++] += values[a] * values[b]; });
    for (int row = 0; row < m.rowCount; ++row)
        products[m.product.outerIndexPtr()[row]] += damping;
    m.factorWith(leastShift);
}

std::vector<double> Jacobian::leastStep(const std::vector<double>& changes) const
{
    const Matrices& m = *matrices_;
    Eigen::VectorXd wanted = Eigen::VectorXd::Zero(m.jacobian.rows());
    std::ranges::copy(changes, wanted.data());
    const Eigen::VectorXd multipliers = m.cholesky.solve(wanted);
    return m.moveFrom(m.jacobian.transpose() * multipliers);
}

std::vector<double> Jacobian::freePartOf(const std::vector<double>& move) const
{
    const Matrices& m = *matrices_;
    if (m.rowCount == 0)
        return move;
    Eigen::VectorXd scaled(m.jacobian.cols());
    for (int copy = 0; copy < scaled.size(); ++copy)
        scaled[copy] = move[m.originals[copy]] / m.scales[m.originals[copy]];
    const Eigen::VectorXd changes = m.jacobian * scaled;
    const Eigen::VectorXd multipliers = m.cholesky.solve(changes);
    const Eigen::VectorXd bound = m.jacobian.transpose() * multipliers;
    return m.moveFrom(scaled - bound);
}

std::vector<double> Jacobian::randomFreeMove() const
{
    std::mt19937 random(1);
    std::vector<double> move(matrices_->scales.size());
    for (double& each : move)
        each = 2 * double(random()) / std::mt19937::max() - 1;
    // Each pass takes out what the shift left of the last.
    for (int pass = 0; pass < 30; ++pass) {
        const std::vector<double> before = std::exchange(move, freePartOf(move));
        if (std::ranges::equal(before, move, [](double a, double b) { return std::abs(a - b) < 1e-10; }))
            break;
    }
    return move;
}

Jacobian::Handedness Jacobian::handedness() const
{
    const Matrices& m = *matrices_;
    Eigen::VectorXd weights = m.cholesky.vectorD();
    Handedness handedness;
    // Random signs keep the turning of many rows from adding up.
    std::minstd_rand random(1);
    for (double& weight : weights) {
        const double sign = handedness.signs.emplace_back(weight < leastClearPivot ? 0 : int(random() & 2) - 1);
        weight = sign / std::sqrt(std::max(weight, leastClearPivot));
    }
    m.cholesky.matrixU().solveInPlace(weights);
    const Eigen::VectorXd multipliers = m.cholesky.permutationPinv() * weights;
    const Eigen::VectorXd sum = m.jacobian.transpose() * multipliers;
    handedness.sum.assign(sum.begin(), sum.end());
    return handedness;
}

bool Jacobian::isReversedSince(const Handedness& before) const
{
    const Matrices& m = *matrices_;
    const Eigen::VectorXd sum = Eigen::Map<const Eigen::VectorXd>(before.sum.data(), m.jacobian.cols());
    const Eigen::VectorXd changes = m.jacobian * sum;
    Eigen::VectorXd parts = m.cholesky.permutationP() * changes;
    m.cholesky.matrixL().solveInPlace(parts);
    const Eigen::VectorXd pivots = m.cholesky.vectorD();
    bool isReversed = false;
    for (int place = 0; place < pivots.size(); ++place) {
        if ((pivots[place] < leastClearPivot) != (before.signs[place] == 0))
            return false;
        isReversed = isReversed || parts[place] * before.signs[place] < 0;
    }
    return isReversed;
}

std::vector<Jacobian::Dependency> Jacobian::dependencies(const Slopes& slopes)
{
    Matrices& m = *matrices_;
    if (m.rowCount == 0)
        return {};

    // A dependent row's pivot is nothing but the shift, so it is small and grows with the shift.
    constexpr double smallPivot = 1e-4;
    factor(slopes);
    const Eigen::VectorXd pivots = m.cholesky.vectorD();
    if (pivots.minCoeff() > smallPivot)
        return {};
    m.factorWith(100 * leastShift);
    const Eigen::VectorXd shifted = m.cholesky.vectorD();
    m.factorWith(leastShift);
    const auto isDependent = [&](int place) {
        return pivots[place] < smallPivot && shifted[place] > 3 * pivots[place];
    };

    // Its dependency is its row of L⁻¹. Dropping the noise keeps the cost to the rows that take part.
    const Sparse rowsOfL = m.cholesky.matrixL().nestedExpression().transpose();
    const auto& rowAt = m.cholesky.permutationPinv().indices();
    std::vector<Dependency> found;
    for (int last = 0; last < pivots.size(); ++last) {
        if (!isDependent(last))
            continue;
        Dependency& dependency = found.emplace_back();
        for (std::map<int, double, std::greater<>> pending{{last, 1}}; !pending.empty();) {
            const auto [place, weight] = *pending.begin();
            pending.erase(pending.begin());
            if (std::abs(weight) < 1e-10 || (place != last && isDependent(place)))
                continue;
            if (rowAt[place] < m.rowCount)
                dependency[rowAt[place]] = weight;
            for (Sparse::InnerIterator entry(rowsOfL, place); entry; ++entry)
                pending[entry.index()] -= entry.value() * weight;
        }
    }
    return found;
}

} // namespace scriber::solver
