// Written by Almanac with the table.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "TableRow.generated.h"

USTRUCT(BlueprintType)
struct FTableRow : public FTableRowBase
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	float Hours = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	FString Time;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	float Fog = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	FLinearColor FogColor = FLinearColor::Black;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	float Mana = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Almanac")
	float WeatherRain = 0.0f;
};
