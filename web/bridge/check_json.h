#pragma once

#include "checks/menu.h"
#include "checks/record.h"
#include "json/writer.h"
#include "odds/forecast.h"

// Each writes one value, whose type is in api/checks.ts.
namespace bombowa::bridge {

using ForecastOrCause = std::expected<engine::Forecast, engine::CheckNotice>;

/// The roll card, or null when nothing was rolled.
void writeRoll(json::Writer& out, const engine::CheckRecord& record);
void writeOdds(json::Writer& out, const ForecastOrCause& forecast);
void writeForecast(json::Writer& out, const ForecastOrCause& forecast);
void writeMenu(json::Writer& out, const engine::CheckMenu& menu, const ruleset::Resolution& resolution);

}  // namespace bombowa::bridge
