#pragma once

#include "CoreMinimal.h"
#include "AlmanacDriver.h"
#include "AlmanacSkyDriver.generated.h"

class USkyAtmosphereComponent;
class USkyLightComponent;

/** Brightens and tints the level's sky atmosphere, and its sky light unless that captures it. */
UCLASS(ClassGroup = (Almanac), meta = (BlueprintSpawnableComponent))
class ALMANAC_API UAlmanacSkyDriver : public UAlmanacDriver
{
	GENERATED_BODY()

public:
	/** The share of the sky light that is left at night. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac", meta = (ClampMin = "0"))
	double NightShare = 0.02;

protected:
	virtual void FindTargets() override;
	virtual void Drive(UAlmanacSubsystem& Subsystem) override;
	virtual void Restore(UAlmanacSubsystem& Subsystem) override;

private:
	void RestoreAtmosphere();
	void RestoreSkyLight();

	TWeakObjectPtr<USkyAtmosphereComponent> Atmosphere;
	TWeakObjectPtr<USkyLightComponent> SkyLight;
	FLinearColor SavedLuminance = FLinearColor::White;
	float SavedIntensity = 1.0f;
};
