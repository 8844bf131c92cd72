#include "app/gui/workbench/threshold_panel.h"

#include "app/gui/common/widgets.h"
#include "model/answers/threshold.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace farlook::gui {

ThresholdPanel::ThresholdPanel(Session& session, const Scenario& scenario)
    : Panel(session), event_(new QComboBox), percent_(new QDoubleSpinBox), verdict_(make_label({}, "heading")) {
    event_->setObjectName("threshold-event");
    event_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Event& event : scenario.events) {
        event_->addItem(session.text(event.title), qt(event.key));
    }
    const auto hoped = std::find_if(scenario.events.begin(), scenario.events.end(),
                                    [](const Event& event) { return event.severity == Severity::Good; });
    event_->setCurrentIndex(hoped == scenario.events.end() ? 0 : event_->findData(qt(hoped->key)));
    percent_->setObjectName("threshold-percent");
    percent_->setRange(0.01, 100);
    percent_->setValue(95);
    percent_->setSuffix("%");
    auto* form = new QFormLayout;
    form->addRow(tr("Outcome"), event_);
    form->addRow(tr("Chance"), percent_);
    controls().addLayout(form);

    auto* use = new QPushButton(tr("Show that answer"));
    use_ = use;
    verdict_->setObjectName("threshold-verdict");
    results().addWidget(verdict_);
    results().addWidget(use, 0, Qt::AlignLeft);
    connect(use, &QPushButton::clicked, this, [this] { emit use_requested(found_.first, found_.second); });
    connect(event_, &QComboBox::currentIndexChanged, this, &ThresholdPanel::ask_again);
    connect(percent_, &QDoubleSpinBox::valueChanged, this, &ThresholdPanel::ask_again);
}

std::string ThresholdPanel::event_key() const {
    return event_->currentData().toString().toStdString();
}

std::string ThresholdPanel::percent() const {
    return QString::number(percent_->value()).toStdString();
}

std::vector<std::string> ThresholdPanel::command_flags() const {
    return {"--event", event_key(), "--chance", percent()};
}

void ThresholdPanel::compute() {
    job().start([question = question(), event = event_key(), wanted = percent()](
                    Job::Flag cancelled) { return find_threshold(question, event, parse_percent(wanted), cancelled); },
                [this](const Threshold& threshold) {
                    verdict_->setText(session().text(threshold_verdict(threshold)));
                    found_ = {threshold.key, std::to_string(threshold.least.value_or(0))};
                    use_->setVisible(threshold.least.has_value());
                    deliver(threshold_document(threshold));
                });
}

} // namespace farlook::gui
