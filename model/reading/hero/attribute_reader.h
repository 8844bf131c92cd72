#pragma once

#include "model/reading/hero/condition_reader.h"
#include "model/reading/hero/standing_reader.h"

namespace farlook {

/// Reads what the attributes screen, enlightenment and a dumplog say about the hero.
class AttributeReader {
public:
    AttributeReader(const Game& game, Hero& hero) : game_(game), hero_(hero) {}

    /// "Ada, lawful female dwarven Valkyrie". False for any other line.
    bool read_dumplog_header(std::string_view line);
    /// "Background:", "Final Attributes:" and their like. False for any other line.
    bool read_heading(std::string_view line);
    /// False if the line is not worded as those screens' lines are. Sentences that no question needs are passed over.
    bool read(std::string_view line);
    /// As `read`, for a later page or a stray sentence: false unless it tells something that is kept.
    bool read_without_heading(std::string_view line);
    /// "You are a lawful dwarven Valkyrie.", or "Hello Ada, the dwarven Valkyrie, welcome back to NetHack!"
    void read_welcome(std::string_view message);
    /// The last lines of a dumplog, which tell her level even if she is polymorphed. False for any other line.
    bool read_epitaph(std::string_view line);
    /// Keeps as intrinsics the properties that neither equipment nor form explains.
    void finish();

private:
    void read_statement(const std::string& statement);
    bool read_character(std::string_view description);
    void read_figures(const std::vector<std::string>& words);
    void read_own_attribute(const std::vector<std::string>& words);
    void read_identity(std::string_view description);
    void read_form(std::string_view description);
    bool read_labelled(std::string_view line);
    bool try_set(std::string_view key, std::string_view value);

    const Game& game_;
    Hero& hero_;
    std::vector<std::string> properties_;
    bool enlightened_ = false;
    StandingReader standing_{hero_};
    ConditionReader conditions_{hero_};
};

} // namespace farlook
