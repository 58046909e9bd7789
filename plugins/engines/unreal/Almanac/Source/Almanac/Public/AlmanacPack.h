#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "AlmanacPack.generated.h"

class UAssetImportData;

/** A climate that was exported from Almanac, in any units and axes. */
UCLASS(BlueprintType)
class ALMANAC_API UAlmanacPack : public UObject
{
	GENERATED_BODY()

public:
	/** Why these bytes are no pack, or an empty string if they are one. */
	static FString FindFault(const TArray<uint8>& Candidate);

	const TArray<uint8>& GetBytes() const { return Bytes; }
	/** Worlds that play this pack blend to the new one. */
	void SetBytes(TArray<uint8> NewBytes);

	FSimpleMulticastDelegate OnChanged;

#if WITH_EDITORONLY_DATA
	UPROPERTY(VisibleAnywhere, Instanced, Category = "Import Settings")
	TObjectPtr<UAssetImportData> AssetImportData;
#endif

#if WITH_EDITOR
	FString GetSourceFile() const;
#endif

	virtual void PostInitProperties() override;
	virtual bool IsNameStableForNetworking() const override;
	virtual void GetAssetRegistryTags(FAssetRegistryTagsContext Context) const override;

private:
	UPROPERTY()
	TArray<uint8> Bytes;
};
