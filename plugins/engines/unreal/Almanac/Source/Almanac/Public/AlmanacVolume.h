#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "AlmanacVolume.generated.h"

class UBoxComponent;
class USphereComponent;

/**
 * Gives a part of a level the climate of one of the pack's regions, for as long as that level is
 * streamed in. Make it Movable to carry it along, as on a ship. It is not replicated.
 */
UCLASS(Blueprintable)
class ALMANAC_API AAlmanacVolume : public AActor
{
	GENERATED_BODY()

public:
	AAlmanacVolume();

	/** The region whose climate it has. That may be a disabled one, made for the purpose. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac", meta = (ExposeOnSpawn = true))
	FName Like;

	/** Higher ones lie over lower ones, and over the pack's regions of a lower priority. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac")
	int32 Priority = 1;

	/** It fades out over this distance outside its shape. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac", meta = (ClampMin = "0"))
	double BlendRadius = 500.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac")
	bool bEnabled = true;

	/** It lies everywhere, whatever its shape. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac")
	bool bUnbound = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac")
	bool bSphere = false;

	/** Half the box's size, before the actor's scale. A sphere's radius is its X. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Almanac", meta = (ClampMin = "1"))
	FVector Extent = FVector(500.0, 500.0, 500.0);

	/** Call it after setting those in play. A move needs no call. */
	UFUNCTION(BlueprintCallable, Category = "Almanac")
	void Refresh();

	virtual void OnConstruction(const FTransform& Transform) override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	void Submit();
	void HandleMove(USceneComponent* Moved, EUpdateTransformFlags Flags, ETeleportType Teleport);

	/** Make it Movable to carry the volume along. */
	UPROPERTY(VisibleAnywhere, Category = "Almanac")
	TObjectPtr<USceneComponent> Root;

	UPROPERTY()
	TObjectPtr<UBoxComponent> BoxOutline;

	UPROPERTY()
	TObjectPtr<USphereComponent> SphereOutline;

	/** Empty unless it is in play. */
	FString Key;
};
