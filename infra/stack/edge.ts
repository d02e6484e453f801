import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { EDGE_CACHE_SECONDS, WORDS_CACHE_SECONDS } from '../../shared/api/caching.ts';
import { API_PREFIX, ROUTES } from '../../shared/api/routes.ts';
import { GATEWAY_PATHS } from '../gateway-paths.ts';
import { HSTS_SECONDS, SECURITY_HEADERS } from '../site-policy.ts';
import type { Options } from './options.ts';

export interface EdgeProps extends Pick<Options, 'domainName' | 'certificateArn'> {
  readonly bucket: IBucket;
  readonly apiHost: string;
}

/** CloudFront keeps these for 10 s unless told otherwise, which would defeat a client's retry. */
const CACHED_ERRORS = [404, 414, 500, 501, 502, 503, 504];

/** CloudFront's names are shared by all regions, and CDK's own would collide between two of them. */
const globalName = (scope: Construct): string => `${Stack.of(scope).stackName}-${Stack.of(scope).region}`;

// CloudFront refuses the well-known security headers as custom ones.
const securityHeaders = (scope: Construct): cloudfront.ResponseHeadersPolicy =>
  new cloudfront.ResponseHeadersPolicy(scope, 'Headers', {
    responseHeadersPolicyName: globalName(scope),
    securityHeadersBehavior: {
      contentSecurityPolicy: {
        contentSecurityPolicy: SECURITY_HEADERS['content-security-policy'],
        override: true,
      },
      strictTransportSecurity: { accessControlMaxAge: Duration.seconds(HSTS_SECONDS), override: true },
      contentTypeOptions: { override: true },
      frameOptions: { frameOption: cloudfront.HeadersFrameOption.DENY, override: true },
      referrerPolicy: { referrerPolicy: cloudfront.HeadersReferrerPolicy.NO_REFERRER, override: true },
    },
    customHeadersBehavior: {
      customHeaders: [
        { header: 'permissions-policy', value: SECURITY_HEADERS['permissions-policy'], override: true },
      ],
    },
  });

/** Keeps only what the handler marks as cacheable, and never for longer than this. */
const briefCache = (scope: Construct): cloudfront.CachePolicy =>
  new cloudfront.CachePolicy(scope, 'BriefCache', {
    cachePolicyName: globalName(scope),
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(0),
    maxTtl: Duration.seconds(EDGE_CACHE_SECONDS),
    queryStringBehavior: cloudfront.CacheQueryStringBehavior.allowList('board'),
    enableAcceptEncodingGzip: true,
    enableAcceptEncodingBrotli: true,
  });

const longCache = (scope: Construct): cloudfront.CachePolicy =>
  new cloudfront.CachePolicy(scope, 'LongCache', {
    cachePolicyName: `${globalName(scope)}-long`,
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(0),
    maxTtl: Duration.seconds(WORDS_CACHE_SECONDS),
    enableAcceptEncodingGzip: true,
    enableAcceptEncodingBrotli: true,
  });

/** One origin for the browser: the site at the root, the API under /api. */
export class Edge extends Construct {
  readonly distribution: cloudfront.Distribution;
  readonly url: string;

  constructor(scope: Construct, id: string, { bucket, apiHost, domainName, certificateArn }: EdgeProps) {
    super(scope, id);
    const responseHeadersPolicy = securityHeaders(this);
    const originAccessControl = new cloudfront.S3OriginAccessControl(this, 'Access', {
      originAccessControlName: globalName(this),
    });
    const api = {
      origin: new HttpOrigin(apiHost),
      allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
      responseHeadersPolicy,
    };
    const publicApi = { ...api, cachePolicy: briefCache(this) };

    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      comment: Stack.of(this).stackName,
      defaultRootObject: 'index.html',
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(bucket, { originAccessControl }),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED,
        responseHeadersPolicy,
      },
      // The first match wins.
      additionalBehaviors: {
        ...Object.fromEntries(GATEWAY_PATHS.public.map((path) => [path, publicApi])),
        [API_PREFIX + ROUTES.getWords.path]: { ...api, cachePolicy: longCache(this) },
        '/api/*': {
          ...api,
          cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
          // Forwards Authorization. The viewer's Host would not find the gateway.
          originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
        },
      },
      // No error pages: they apply to every path, and would turn the API's problems into HTML.
      errorResponses: CACHED_ERRORS.map((httpStatus) => ({ httpStatus, ttl: Duration.seconds(0) })),
      // The cheaper classes leave out South America.
      priceClass: cloudfront.PriceClass.PRICE_CLASS_ALL,
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      domainNames: domainName ? [domainName] : undefined,
      certificate: certificateArn
        ? Certificate.fromCertificateArn(this, 'Certificate', certificateArn)
        : undefined,
    });
    this.url = `https://${domainName ?? this.distribution.distributionDomainName}`;

    const validations = Validations.of(this.distribution);
    validations.acknowledge(
      { id: 'AwsSolutions-CFR1', reason: 'The game is for anyone, in any country.' },
      {
        id: 'AwsSolutions-CFR2',
        reason: 'A web ACL is charged by the hour. The gateway has a rate ceiling.',
      },
      {
        id: 'AwsSolutions-CFR3',
        reason: "Access logs would keep players' addresses, which the game never stores.",
      },
    );
    if (!certificateArn) {
      validations.acknowledge({
        id: 'AwsSolutions-CFR4',
        reason: "The lowest TLS version cannot be chosen with CloudFront's own certificate.",
      });
    }
  }
}
