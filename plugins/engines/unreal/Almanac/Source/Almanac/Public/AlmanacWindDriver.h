#pragma once

#include "CoreMinimal.h"
#include "AlmanacDriver.h"
#include "AlmanacWindDriver.generated.h"

class UWindDirectionalSourceComponent;

/** Turns a directional wind source and sets its speed. */
UCLASS(ClassGroup = (Almanac), meta = (BlueprintSpawnableComponent))
class ALMANAC_API UAlmanacWindDriver : public UAlmanacDriver
{
	GENERATED_BODY()

public:
	/** An actor with a wind source. If there is none, a directional one is looked for. */
	UPROPERTY(EditAnywhere, Category = "Almanac")
	TSoftObjectPtr<AActor> Wind;

	/** At 1, the source's speed is in metres a second, as cloth takes it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac", meta = (ClampMin = "0"))
	double SpeedScale = 1.0;

protected:
	virtual void FindTargets() override;
	virtual void Drive(UAlmanacSubsystem& Subsystem) override;
	virtual void Restore(UAlmanacSubsystem& Subsystem) override;

private:
	void RestoreSpeed();

	TWeakObjectPtr<UWindDirectionalSourceComponent> Source;
	float SavedSpeed = 0.0f;
};
