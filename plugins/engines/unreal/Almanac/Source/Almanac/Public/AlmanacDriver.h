#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "UObject/SoftObjectPtr.h"
#include "AlmanacDriver.generated.h"

class AActor;
class UAlmanacSubsystem;

/**
 * Drives a part of the level by the climate at the camera, while it is active. What that part was
 * saved with stands for a clear noon, and comes back when the driver stops.
 */
UCLASS(Abstract)
class ALMANAC_API UAlmanacDriver : public UActorComponent
{
	GENERATED_BODY()

public:
	UAlmanacDriver();

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

protected:
	/**
	 * Looks for the targets that it lacks, each second, as levels stream. One whose level has left
	 * is restored first, or it would come back with the weather's settings as its saved ones.
	 */
	virtual void FindTargets() {}
	virtual void Drive(UAlmanacSubsystem& Subsystem) {}
	virtual void Restore(UAlmanacSubsystem& Subsystem) {}

private:
	void HandleAdvance();

	double NextSearch = 0.0;
	bool bIsDriving = false;
};
