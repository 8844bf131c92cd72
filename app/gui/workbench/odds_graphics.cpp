#include "app/gui/workbench/odds_graphics.h"

#include "app/gui/common/widgets.h"
#include "app/gui/workbench/histogram.h"
#include "model/answers/answer_document.h"
#include "model/answers/claims.h"
#include "model/answers/spread.h"
#include "model/answers/verdict.h"
#include "model/question/choice_title.h"
#include "model/text/strings.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <set>

namespace farlook::gui {
namespace {

constexpr std::size_t most_amounts_as_bars = 8;

class ChanceBar : public QWidget {
public:
    ChanceBar(double share, QColor color, QColor track, bool hatched, int height)
        : share_(share), color_(color), track_(track), hatched_(hatched) {
        setFixedHeight(height);
        setMinimumWidth(36);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(track_);
        painter.drawRoundedRect(rect(), 3, 3);
        if (share_ < 0) {
            return;
        }
        // However unlikely, what is possible can be seen.
        const QRectF filled(0, 0, std::max(4.0, share_ * width()), height());
        painter.setBrush(color_);
        painter.drawRoundedRect(filled, 3, 3);
        if (hatched_) {
            painter.setBrush(QBrush(track_, Qt::BDiagPattern));
            painter.drawRect(filled);
        }
    }

private:
    double share_;
    QColor color_;
    QColor track_;
    bool hatched_;
};

struct OddsRow {
    std::string key;
    QString title;
    Fraction chance;
    std::optional<Fraction> pinned;
    Severity severity = Severity::Neutral;
    std::vector<std::string> messages;
};

class OddsGrid {
public:
    OddsGrid(const Session& session, Phrase pinned_name, QWidget* parent)
        : session_(session), pinned_name_(std::move(pinned_name)), grid_(new QGridLayout(parent)) {
        grid_->setContentsMargins({});
        grid_->setHorizontalSpacing(12);
        grid_->setVerticalSpacing(5);
        grid_->setColumnStretch(0, 2);
        grid_->setColumnStretch(1, 1);
    }

    void add_wide(QWidget* widget) { grid_->addWidget(widget, row_++, 0, 1, 3); }

    void add_heading(const QString& text) {
        QLabel* heading = make_label(text, "section");
        heading->setContentsMargins(0, row_ == 0 ? 0 : 12, 0, 0);
        add_wide(heading);
    }

    /// The pinned answer's mean, and the change from it.
    void add_comparison(const std::string& key, const Distribution<Amount>& value, const Distribution<Amount>& pinned) {
        const auto now = spread_of(value);
        const auto before = spread_of(pinned);
        if (!now || !before || now->mean == before->mean) {
            return;
        }
        const Fraction change = now->mean - before->mean;
        const Phrase line = (change > 0 ? tr("%1: mean %2, so this is %3 more") : tr("%1: mean %2, so this is %3 less"))
                                .arg(pinned_name_)
                                .arg(Phrase::decimal(before->mean))
                                .arg(Phrase::decimal(abs(change)));
        QLabel* label = make_label(session_.text(line), "muted");
        label->setObjectName("compared-" + qt(key));
        add_wide(label);
    }

    void add(const OddsRow& row) {
        const bool fatal = row.severity == Severity::Fatal && row.chance > 0;
        const char* role = fatal ? "error" : (row.chance == 0 ? "muted" : "");
        QLabel* title = make_label(fatal ? "☠ " + QObject::tr("%1 (fatal)").arg(row.title) : row.title, role);
        QLabel* odds = add_bar(title, row.chance, color_of(row.severity), fatal, 14);
        odds->setObjectName("chance-" + qt(row.key));
        odds->setAccessibleName(title->text() + ": " + odds->text());
        set_role(odds, role);
        if (fatal) {
            QFont bold = title->font();
            bold.setBold(true);
            title->setFont(bold);
            odds->setFont(bold);
        }
        if (row.pinned) {
            QLabel* label =
                make_label((*row.pinned == row.chance ? QObject::tr("%1: the same") : QObject::tr("%1: differs"))
                               .arg(session_.text(pinned_name_)),
                           "muted");
            label->setIndent(14);
            QLabel* pinned = add_bar(label, *row.pinned, session_.theme().muted, false, 7);
            pinned->setObjectName("pinned-" + qt(row.key));
            set_role(pinned, "muted");
        }
        if (!row.messages.empty()) {
            QLabel* said = make_label("“" + qt(joined(row.messages, "”  “")) + "”", "muted");
            said->setIndent(14);
            add_wide(said);
        }
    }

private:
    QColor color_of(Severity severity) const {
        const Theme& theme = session_.theme();
        const std::array colors{theme.good, theme.accent, theme.bad, theme.fatal};
        return colors.at(static_cast<std::size_t>(severity));
    }

    QLabel* add_bar(QLabel* title, const Fraction& chance, const QColor& color, bool hatched, int height) {
        QLabel* odds = make_label(session_.text(Phrase::chance(chance)));
        odds->setWordWrap(false);
        odds->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid_->addWidget(title, row_, 0);
        grid_->addWidget(
            new ChanceBar(chance == 0 ? -1 : chance.approximately(), color, session_.theme().hover, hatched, height),
            row_, 1);
        grid_->addWidget(odds, row_++, 2, Qt::AlignRight | Qt::AlignVCenter);
        return odds;
    }

    const Session& session_;
    Phrase pinned_name_;
    QGridLayout* grid_;
    int row_ = 0;
};

template <class Value>
Fraction chance_in(const Distribution<Value>& distribution, const Value& value) {
    const auto found = distribution.find(value);
    return found == distribution.end() ? Fraction() : found->second;
}

/// `read` gives the chance in an answer.
template <class Read>
OddsRow odds_row(std::string key, QString title, const Answer& answer, const Answer* pinned, const Read& read) {
    return {std::move(key), std::move(title), read(answer),
            pinned != nullptr ? std::optional<Fraction>(read(*pinned)) : std::nullopt};
}

void add_event_rows(OddsGrid& grid, const Session& session, const Answer& answer, const Answer* pinned) {
    const Scenario& scenario = *answer.question.scenario;
    const auto title_of = [&](const Phrase& phrase) { return qt(capitalized(phrase.in(session.language()))); };
    std::vector<OddsRow> rows;
    for (const Event& event : scenario.events) {
        rows.push_back(odds_row(event.key, title_of(event_as_listed(answer, event).title), answer, pinned,
                                [&](const Answer& one) { return one.chance(event.key); }));
        rows.back().severity = event.severity;
        rows.back().messages = messages_of(answer, event.key);
    }
    if (!scenario.events.empty() && !scenario.otherwise.empty() && !answer.has_events_apart &&
        (pinned == nullptr || !pinned->has_events_apart)) {
        rows.push_back(odds_row("none", title_of(scenario.otherwise), answer, pinned,
                                [](const Answer& one) { return chance_in(one.combinations, std::uint64_t{0}); }));
    }
    std::erase_if(rows, [](const OddsRow& row) { return row.chance == 0 && row.pinned.value_or(0) == 0; });
    std::stable_sort(rows.begin(), rows.end(), [](const OddsRow& left, const OddsRow& right) {
        return std::pair(left.severity == Severity::Fatal, left.chance) >
               std::pair(right.severity == Severity::Fatal, right.chance);
    });
    if (!rows.empty()) {
        grid.add_heading(QObject::tr("Outcomes"));
    }
    for (const OddsRow& row : rows) {
        grid.add(row);
    }
}

void add_value_rows(OddsGrid& grid, const Session& session, const Quantity& quantity, const Answer& answer,
                    const Answer* pinned) {
    const Distribution<Amount>& value = answer.value(quantity.key);
    const Distribution<Amount> other = pinned != nullptr ? pinned->value(quantity.key) : Distribution<Amount>();
    std::set<Amount> amounts;
    for (const auto* distribution : {&value, &other}) {
        for (const auto& entry : *distribution) {
            amounts.insert(entry.first);
        }
    }
    if (amounts.empty()) {
        return;
    }
    grid.add_heading(qt(capitalized(value_summary(quantity, value).value_or(quantity.title).in(session.language()))));
    grid.add_comparison(quantity.key, value, other);
    if (amounts.size() > most_amounts_as_bars && std::holds_alternative<long>(*amounts.rbegin())) {
        grid.add_wide(new Histogram(session, value, other));
        return;
    }
    std::vector<Amount> in_order(amounts.begin(), amounts.end());
    if (std::holds_alternative<std::string>(in_order.front())) {
        // Words have no order of their own, so the likeliest comes first.
        std::stable_sort(in_order.begin(), in_order.end(), [&](const Amount& left, const Amount& right) {
            return chance_in(value, left) > chance_in(value, right);
        });
    }
    for (const Amount& amount : in_order) {
        grid.add(odds_row(quantity.key + '=' + amount_text(amount), session.text(amount_title(quantity, amount)),
                          answer, pinned,
                          [&](const Answer& one) { return chance_in(one.value(quantity.key), amount); }));
    }
}

} // namespace

QWidget* make_odds_graphics(const Session& session, const Answer& answer, const Answer* pinned,
                            const Phrase& pinned_name) {
    auto* graphics = new QWidget;
    OddsGrid grid(session, pinned_name, graphics);
    add_event_rows(grid, session, answer, pinned);
    if (answer.expected_tries) {
        grid.add_heading(QObject::tr("Expected tries: %1").arg(session.text(Phrase::decimal(*answer.expected_tries))));
    }
    const Distribution<Amount> surely_zero{{Amount(0L), Fraction(1)}};
    QStringList zeros;
    for (const Quantity& quantity : answer.question.scenario->values) {
        if (answer.value(quantity.key) == surely_zero &&
            (pinned == nullptr || pinned->value(quantity.key) == surely_zero)) {
            zeros << qt(capitalized(quantity.title.in(session.language()))) + ": 0";
        } else {
            add_value_rows(grid, session, quantity, answer, pinned);
        }
    }
    if (!zeros.isEmpty()) {
        QLabel* line = make_label(zeros.join(" · "), "muted");
        line->setContentsMargins(0, 10, 0, 0);
        grid.add_wide(line);
    }
    return graphics;
}

} // namespace farlook::gui
