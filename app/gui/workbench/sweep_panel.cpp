#include "app/gui/workbench/sweep_panel.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/widgets.h"
#include "app/gui/workbench/sweep_picture.h"
#include "model/answers/sweep.h"
#include "model/text/strings.h"

#include <QBuffer>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace farlook::gui {
namespace {

std::string usual_range(const Parameter& parameter, const Game& game) {
    using Type = Parameter::Type;
    if (parameter.type == Type::Moment) {
        return "2026-12-17T12:00|2026-12-09T12:00|2026-12-24T12:00|2026-12-24T23:00";
    }
    if (parameter.key == "hp" || parameter.key == "armor-class") {
        return parameter.key == "hp" ? "10..150:10" : "-20..10:2";
    }
    if (parameter.type == Type::Strength) {
        return "6|10|14|16|17|18|18/50|18/**|25";
    }
    if (parameter.type != Type::Integer && parameter.type != Type::Tries) {
        std::vector<std::string> names = parameter.suggestions(game);
        names.resize(std::min<std::size_t>(names.size(), parameter.type == Type::Choice ? names.size() : 6));
        return joined(names, "|");
    }
    const long span = std::min(parameter.high - parameter.low, parameter.key == "times" ? 19L : 2000L);
    const long step = span > 500 ? 50 : (span > 60 ? 5 : 1);
    return std::to_string(parameter.low) + ".." + std::to_string(parameter.low + span) +
           (step > 1 ? ':' + std::to_string(step) : "");
}

QComboBox* narrow_combo(const QString& name) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(12);
    return combo;
}

} // namespace

SweepPanel::SweepPanel(Session& session, const Scenario& scenario)
    : Panel(session),
      scenario_(scenario),
      result_(narrow_combo("sweep-result")),
      shown_result_(make_label({}, "section")),
      picture_(new QWidget),
      figures_(new DocumentView(session, DocumentView::Look::Embedded)) {
    result_->addItem(tr("all outcomes"));
    for (const Event& event : scenario.events) {
        result_->addItem(session.text(event.title), qt(event.key));
    }
    for (const Quantity& quantity : scenario.values) {
        result_->addItem(session.text(quantity.title), qt(quantity.key));
    }
    auto* form = new QFormLayout;
    form->addRow(tr("Vary"), make_axis(axes_[0], false));
    form->addRow(tr("Against"), make_axis(axes_[1], true));
    form->addRow(tr("Show"), result_);
    controls().addLayout(form);

    auto* save = new QPushButton(tr("Save as PNG…"));
    figures_->setAccessibleName(tr("Sweep"));
    results().addWidget(shown_result_);
    results().addWidget(picture_);
    results().addWidget(save, 0, Qt::AlignLeft);
    results().addWidget(figures_);
    connect(save, &QPushButton::clicked, this,
            [this] { save_as(this->session(), this, qt(scenario_.name) + ".png", png().toStdString()); });
    connect(result_, &QComboBox::currentIndexChanged, this, &SweepPanel::ask_again);
}

QLayout* SweepPanel::make_axis(AxisControls& axis, bool optional) {
    axis = {narrow_combo(optional ? "second-axis" : "first-axis"), new QLineEdit};
    axis.key->setAccessibleName(optional ? tr("Against") : tr("Vary"));
    axis.range->setObjectName(axis.key->objectName() + "-range");
    axis.range->setAccessibleName(tr("Values"));
    axis.range->setToolTip(tr("LOW..HIGH, LOW..HIGH:STEP, or a|b|c"));
    if (optional) {
        axis.key->addItem(tr("none"));
    }
    const Parameter* item = scenario_.find_parameter("item");
    const bool enchanted = item != nullptr && item->example.find('+') != std::string::npos;
    if (enchanted) {
        axis.key->addItem(tr("Enchantment"), "enchantment");
    }
    for (const Parameter& parameter : scenario_.parameters) {
        axis.key->addItem(session().text(parameter.title), qt(parameter.key));
    }
    // The last of these that the scenario has.
    for (const char* telling : {"xl", "terrain", "age", "charisma", "luck", "turns", "times", "enchantment"}) {
        if (!optional && axis.key->findData(telling) >= 0) {
            axis.key->setCurrentIndex(axis.key->findData(telling));
        }
    }
    if (!optional && scenario_.activity == Activity::Fighting && axis.key->findData("hp") >= 0) {
        axis.key->setCurrentIndex(axis.key->findData("hp"));
    }
    const auto suggest = [this, axis] {
        const std::string key = axis.key->currentData().toString().toStdString();
        const Parameter* parameter = scenario_.find_parameter(key);
        const QSignalBlocker quiet(axis.range);
        axis.range->setEnabled(!key.empty());
        axis.range->setText(parameter != nullptr ? qt(usual_range(*parameter, session().game()))
                                                 : (key.empty() ? "" : "0..7"));
        ask_again();
    };
    suggest();
    connect(axis.key, &QComboBox::currentIndexChanged, this, suggest);
    connect(axis.range, &QLineEdit::textChanged, this, &SweepPanel::ask_again);
    auto* row = new QHBoxLayout;
    row->addWidget(axis.key, 1);
    row->addWidget(axis.range, 1);
    return row;
}

std::vector<std::string> SweepPanel::axis_texts() const {
    std::vector<std::string> texts;
    for (const AxisControls& axis : axes_) {
        if (axis.key->currentData().isValid()) {
            texts.push_back((axis.key->currentData().toString() + '=' + axis.range->text()).toStdString());
        }
    }
    return texts;
}

std::vector<std::string> SweepPanel::chosen_results() const {
    return split(result_->currentData().toString().toStdString(), ',');
}

std::vector<std::string> SweepPanel::command_flags() const {
    std::vector<std::string> flags;
    for (const std::string& axis : axis_texts()) {
        flags.insert(flags.end(), {"--vary", axis});
    }
    for (const std::string& result : chosen_results()) {
        flags.insert(flags.end(), {"--event", result});
    }
    return flags;
}

void SweepPanel::compute() {
    const std::vector<std::string> axes = axis_texts();
    job().start(
        [question = question(), axes, results = chosen_results()](Job::Flag cancelled) {
            Sweep sweep{question, {question.game}, {}, results, cancelled};
            for (const std::string& axis : axes) {
                sweep.axes.push_back(parse_axis(*question.scenario, axis));
            }
            return sweep_document(sweep);
        },
        [this, two_axes = axes.size() == 2](doc::Document document) { show_sweep(std::move(document), two_axes); });
}

void SweepPanel::show_sweep(doc::Document document, bool two_axes) {
    const auto& table = std::get<doc::Table>(document.blocks.front());
    QWidget* picture = two_axes ? make_heat_table(session(), table) : make_sweep_chart(session(), table);
    picture->setObjectName("sweep-picture");
    delete results().replaceWidget(picture_, picture);
    delete std::exchange(picture_, picture);
    picture_->show();
    shown_result_->setVisible(two_axes);
    shown_result_->setText(two_axes ? qt(capitalized(table.columns.at(2).title.in(session().language()))) : "");
    figures_->set_document(document);
    deliver(std::move(document));
}

QByteArray SweepPanel::png() const {
    QBuffer bytes;
    picture_of(*picture_).save(&bytes, "PNG");
    return bytes.data();
}

} // namespace farlook::gui
